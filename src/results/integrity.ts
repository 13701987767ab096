import { existsSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { detailOf, PruefstandError } from '../util/errors.ts';
import { byteChunks, digestOf } from '../util/file-chunks.ts';
import { collectRun } from './collect.ts';
import { jsonPieces } from './large-json.ts';
import { FILES, storeTrial, trialFolder } from './folder.ts';
import type { Run, Trial, TrialKey } from './format.ts';
import { readFormat } from './read-file.ts';
import { readTrial } from './stored.ts';
import { isScored } from './trials.ts';

// `results.json` is made from the trials' files, and a result never changes once it is stored. So
// where the two disagree, something was lost or edited, and no command may build on that.

const MOST_NAMED = 20;

/** The results that the run's own report holds. A damaged report holds none, and is made anew. */
function reportedTrials(folder: string): Trial[] {
  try {
    return readFormat('run', path.join(folder, FILES.results)).trials.filter(isScored);
  } catch {
    return [];
  }
}

function isLost(file: string): boolean {
  return !statSync(file, { throwIfNoEntry: false })?.size;
}

function fileOf(folder: string, key: TrialKey, name: string = FILES.trial): string {
  return path.join(trialFolder(folder, key), name);
}

/** Each trial's file that does not bear out `results.json`, and with `records` each record that is lost. */
export function trialProblems(
  folder: string,
  { records = false, trials = reportedTrials(folder) } = {},
): string[] {
  return trials.flatMap((reported) => {
    const [file, record] = [fileOf(folder, reported), fileOf(folder, reported, FILES.record)];
    if (!existsSync(file)) return `${file} is missing.`;
    try {
      if (JSON.stringify(readTrial(folder, reported)) !== JSON.stringify(reported))
        return `${file} differs from ${FILES.results}.`;
    } catch (error) {
      return detailOf(error).split('\n', 1);
    }
    return records && reported.checks.length > 0 && isLost(record)
      ? `${record} is missing or empty.`
      : [];
  });
}

export function listProblems(problems: readonly string[]): string {
  const more = problems.length - MOST_NAMED;
  return [...problems.slice(0, MOST_NAMED), ...(more > 0 ? [`And ${more} more.`] : [])].join('\n');
}

/** Refuses a run whose trials' files hold less than its report, or something else. Gives the trials that it has checked. */
export function requireIntact(folder: string): Trial[] {
  const trials = reportedTrials(folder);
  const problems = trialProblems(folder, { trials });
  if (problems.length === 0) return trials;
  throw new PruefstandError(
    'BAD_FILE',
    `The trials in ${folder} do not agree with its ${FILES.results}, so no result was changed.\n${listProblems(problems)}`,
    `Bring the files back, or remove the damaged ones and have --resume restore them from ${FILES.results}. If that file is the one at fault, remove it.`,
  );
}

/** The run, if its trials give the very bytes of its `results.json`. That is quicker to see than to parse the file. */
export function unchangedRun(folder: string): Run | undefined {
  try {
    const stored = digestOf(byteChunks(path.join(folder, FILES.results)));
    const run = collectRun(folder);
    return digestOf(jsonPieces(run)) === stored ? run : undefined;
  } catch {
    // `requireIntact` names what is wrong.
    return undefined;
  }
}

/** Writes lost trials' files anew from `results.json`. An empty one that it lacks goes, so that its trial runs. */
export function restoreTrials(folder: string, planned: readonly TrialKey[]): void {
  for (const trial of reportedTrials(folder))
    if (isLost(fileOf(folder, trial))) storeTrial(folder, trial);
  for (const key of planned)
    if (isLost(fileOf(folder, key))) rmSync(fileOf(folder, key), { force: true });
}

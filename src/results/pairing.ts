import { PruefstandError } from '../util/errors.ts';
import { groupBy } from '../util/group-by.ts';
import { firstFew } from '../util/plain-text.ts';
import type { Unpaired } from './comparison.ts';
import type { Run, Trial } from './format.ts';
import { describeKey, keyOf, keyText } from './trials.ts';

export interface Pair {
  before: Trial;
  after: Trial;
}

export interface Pairing {
  pairs: Pair[];
  unpaired: Unpaired[];
  /** Reasons to doubt some of the pairs. */
  warnings: string[];
}

const MOST_NAMED = 5;

export function nameSome(trials: readonly Trial[]): string {
  return firstFew(trials.map(describeKey), MOST_NAMED);
}

function tasksOf(pairs: readonly Pair[]): string {
  return firstFew([...new Set(pairs.map(({ after }) => after.task))], MOST_NAMED);
}

function leftOut(trial: Trial, reason: Unpaired['reason'], detail: string): Unpaired {
  return { ...keyOf(trial), reason, detail };
}

/** Why the agent did not meet the same task in both trials, if it did not. */
function mismatchOf({ before, after }: Pair): Unpaired | undefined {
  for (const part of ['task', 'fault'] as const) {
    const [was, is] = [before, after].map((trial) => trial[`${part}Version`] ?? 1);
    if (was !== is)
      return leftOut(after, `${part}-version`, `${part} version ${was} against ${is}`);
  }
  if (before.level !== after.level) return undefined;
  if (before.goal === undefined || after.goal === undefined || before.goal === after.goal)
    return undefined;
  return leftOut(after, 'goal', 'the goal has changed, and the version has not');
}

/** The hashes of a suite's sources when the run was played. Rescoring replaces those of the suites. */
function playedHash({ suites, rescoredFrom, provenance }: Run, suite: string): string | undefined {
  const isReplaced = rescoredFrom && rescoredFrom.taskSetHash !== provenance.taskSetHash;
  return isReplaced ? rescoredFrom.taskSetHash : suites.find(({ name }) => name === suite)?.hash;
}

function warningsFor(pairs: readonly Pair[], before: Run, after: Run): string[] {
  const kinds = groupBy(pairs, ({ before: was, after: is }) => {
    if (was.taskHash && is.taskHash) return was.taskHash === is.taskHash ? 'same' : 'changed';
    // A trial of the first release has no hash of its own, so only its suite's can tell.
    const isBuiltIn = [was, is].some(({ taskVersion, taskHash }) => taskVersion && !taskHash);
    return isBuiltIn || playedHash(before, is.suite) === playedHash(after, is.suite)
      ? 'same'
      : 'unknown';
  });
  const [changed, unknown] = [kinds.get('changed'), kinds.get('unknown')];
  const remedy =
    (before.rescoredFrom ?? after.rescoredFrom)
      ? 'Rescoring has applied any corrected checks. If more than checks changed, raise the version.'
      : 'If only checks were corrected, rescore the older run. If an agent could do otherwise now, raise the version.';
  const behind = groupBy(pairs, ({ before: was, after: is }) =>
    Math.sign((was.scoringVersion ?? 1) - (is.scoringVersion ?? 1)),
  );
  return [
    changed && `Changed without a new version, and still paired: ${tasksOf(changed)}. ${remedy}`,
    unknown &&
      `Their suite has changed, so these may have changed without a new version, and are still paired: ${tasksOf(unknown)}. ${remedy}`,
    ...Object.entries({ before: behind.get(-1), after: behind.get(1) }).map(
      ([side, own]) =>
        own &&
        `The run ${side} was judged by checks that have since been corrected: ${tasksOf(own)}. Run "pruefstand rescore" on it, and compare the result.`,
    ),
  ].filter((warning) => warning !== undefined);
}

/**
 * Pairs the trials whose task version and goal agree. Runs that chose different trials are refused
 * unless `common` is set, so that nobody passes a gate by running less.
 */
export function pairRuns(before: Run, after: Run, common: boolean): Pairing {
  const earlier = new Map(before.trials.map((trial) => [keyText(trial), trial]));
  const later = new Set(after.trials.map(keyText));
  const alone = Object.entries({
    before: before.trials.filter((trial) => !later.has(keyText(trial))),
    after: after.trials.filter((trial) => !earlier.has(keyText(trial))),
  }).filter(([, trials]) => trials.length > 0);
  if (alone.length > 0 && !common) {
    const lines = alone.map(([side, trials]) => `\n  only ${side}: ${nameSome(trials)}`);
    throw new PruefstandError(
      'DIFFERENT_RUNS',
      `The runs do not hold the same trials.${lines.join('')}`,
      'Run both with the same tasks and options, or compare what they share with --common.',
    );
  }

  const pairs: Pair[] = [];
  const unpaired = alone.flatMap(([side, trials]) =>
    trials.map((trial) => leftOut(trial, `only-${side as keyof Pair}`, `only in the run ${side}`)),
  );
  for (const trial of after.trials) {
    const twin = earlier.get(keyText(trial));
    if (!twin) continue;
    const mismatch = mismatchOf({ before: twin, after: trial });
    if (mismatch) unpaired.push(mismatch);
    else pairs.push({ before: twin, after: trial });
  }
  if (pairs.length > 0) return { pairs, unpaired, warnings: warningsFor(pairs, before, after) };
  const causes = new Set(unpaired.map(({ task, detail }) => `${task} (${detail})`));
  throw new PruefstandError(
    'DIFFERENT_RUNS',
    `No trial of the runs can be paired: ${firstFew([...causes], MOST_NAMED)}.`,
    "Run both agents on today's tasks.",
  );
}

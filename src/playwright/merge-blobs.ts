import { copyFileSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { TestCase } from '@playwright/test/reporter';
import { PruefstandError } from '../util/errors.ts';
import type { ExitStatus } from '../util/exit-status.ts';
import { readPlan } from '../results/stored.ts';
import { FILES } from '../results/folder.ts';
import { writeJson } from '../util/write-file.ts';
import type { Project, TrialKey } from '../results/format.ts';
import { mergeRuns } from '../results/merge.ts';
import { RUN_FILE } from './attach-trial.ts';
import { announceConclusion } from '../run/conclude.ts';
import { optionsInVariables, resolveOptions } from '../run/options.ts';
import { nameRun } from '../run/plan.ts';
import { sharedSettings } from '../run/settings.ts';
import { reportOn } from '../../reporters/write-reports.ts';

/** Writes a test's attached files into `root`, under the id of their run. Gives those ids. */
function unpack(test: TestCase, root: string): string[] {
  const files = test.results
    .flatMap(({ attachments }) => attachments)
    .filter(({ name }) => name.startsWith(RUN_FILE));
  return files.map(({ name, path: source, body = '' }) => {
    const parts = name.slice(RUN_FILE.length).split(/[/\\]/);
    if (parts.some((part) => part === '..' || part === ''))
      throw new PruefstandError('BAD_FILE', `A blob report holds a file outside its run: ${name}`);
    const file = path.join(root, ...parts);
    mkdirSync(path.dirname(file), { recursive: true });
    if (source) copyFileSync(source, file);
    else writeFileSync(file, body);
    return parts[0] as string;
  });
}

/** Rebuilds each shard's folder from what `merge-reports` hands over, and merges them as `merge` does. */
function mergeBlobs(
  tests: ReadonlyMap<TestCase, TrialKey>,
  out: string,
  projects?: Project[],
): void {
  const root = mkdtempSync(path.join(os.tmpdir(), 'pruefstand-'));
  try {
    const ids = new Set([...tests.keys()].flatMap((test) => unpack(test, root)));
    const folders = [...ids]
      .map((id) => path.join(root, id))
      .filter((folder) => existsSync(path.join(folder, FILES.plan)));
    if (folders.length === 0)
      throw new PruefstandError('NO_TRIALS', 'The blob reports hold no trial that ran.');
    // The blobs know of every test that was planned, also of one that never began.
    const trials = [...tests.values()];
    for (const folder of folders)
      writeJson(path.join(folder, FILES.plan), { ...readPlan(folder), trials, filtersKnown: true });
    mergeRuns(folders, out, projects);
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** Playwright's `merge-reports` may have been given no config, and then only variables count. */
export function concludeMerge(tests: ReadonlyMap<TestCase, TrialKey>): ExitStatus {
  const root = process.cwd();
  const options = sharedSettings()?.options ?? resolveOptions(optionsInVariables(process.env));
  const { folder } = nameRun(root, 'merged', options.out);
  mergeBlobs(tests, folder, options.project);
  return announceConclusion(reportOn(folder), { options, root }, folder);
}

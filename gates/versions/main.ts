// `npm run gate:versions` checks, and `npm run versions [-- --keep-version]` records.
// It runs compiled, since a page's scripts are made from the text of functions.
import path from 'node:path';
import { parseArgs } from 'node:util';
import { findTasks, loadTask } from '../../src/task/catalog.ts';
import { BUILT_IN_TASKS } from '../../src/task/suites.ts';
import type { VersionLock } from '../../src/task/versions.ts';
import { EXIT } from '../../src/util/exit-status.ts';
import { PACKAGE_ROOT } from '../../src/util/package.ts';
import { readJsonFile } from '../../src/util/read-file.ts';
import { writeWhole } from '../../src/util/write-file.ts';
import { faultFingerprints } from './fault-fingerprint.ts';
import { review, type Found } from './review.ts';
import { recordRoute, type Routes } from './routes.ts';
import { scoringFingerprint } from './scoring-fingerprint.ts';
import { fingerprintOf } from './task-fingerprint.ts';
import { withoutDelays } from './timers.ts';

const LOCK_SOURCE = path.join(PACKAGE_ROOT, 'tasks/versions.json');
const ROUTES_FILE = path.join(PACKAGE_ROOT, 'gates/versions/routes.json');

/** One task or fault a line, so that a change shows in a diff. */
function writeLines(file: string, value: object): void {
  const text = JSON.stringify(value).replace(/"[\w/-]+":(?=\{"|\[\[)/g, '\n$&');
  writeWhole(file, `${text}\n`);
}

const { values: flags, positionals: prefixes } = parseArgs({
  options: { write: { type: 'boolean' }, 'keep-version': { type: 'boolean' } },
  allowPositionals: true,
});
const old = readJsonFile(LOCK_SOURCE) as VersionLock;
const routes = readJsonFile(ROUTES_FILE) as Routes;
const found: Found = {
  scoring: scoringFingerprint(),
  faults: await withoutDelays(faultFingerprints),
  tasks: {},
};
const unsolved: string[] = [];

for (const entry of findTasks(BUILT_IN_TASKS)) {
  const { id } = entry;
  const was = old.tasks[id];
  if (was && prefixes.length > 0 && !prefixes.some((prefix) => id.startsWith(prefix))) {
    found.tasks[id] = was;
    continue;
  }
  const task = await loadTask(entry);
  const { version = 1 } = task.definition;
  if (flags.write && version !== was?.version) routes[id] = await recordRoute(task);
  const { isSolved, ...digests } = await withoutDelays(() => fingerprintOf(task, routes[id] ?? []));
  found.tasks[id] = { version, ...digests };
  // Such a replay would not reach the task's later pages.
  if (!isSolved && (flags.write ?? version === was?.version))
    unsolved.push(`${id}: its plan's recorded requests do not solve it.`);
}

const { refusals, changes, lock } = review(old, found, { keepVersion: flags['keep-version'] });
const problems = [...refusals, ...unsolved];
for (const line of [...changes, ...problems]) console.log(line);
if (problems.length > 0) process.exitCode = EXIT.failures;
else if (flags.write) {
  writeLines(LOCK_SOURCE, lock);
  writeLines(ROUTES_FILE, routes);
  console.log('Recorded in tasks/versions.json.');
} else if (changes.length > 0) {
  console.log('If that is meant, record it with `npm run versions`.');
  process.exitCode = EXIT.failures;
} else console.log('Every task, fault and rule behaves as its version says.');

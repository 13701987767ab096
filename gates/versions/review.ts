import type { Versioned, VersionLock } from '../../src/task/versions.ts';
import { hashOf } from '../../src/util/source-files.ts';
import type { TaskFingerprint } from './task-fingerprint.ts';

/** Today's behaviour, and the versions that the task files declare. */
export interface Found {
  scoring: string;
  faults: Record<string, string>;
  tasks: Record<string, TaskFingerprint & { version: number }>;
}

export interface Review {
  /** Changes that need a task's version raised by hand. */
  refusals: string[];
  /** Changes that the new lock records. */
  changes: string[];
  lock: VersionLock;
}

/** What a suite's hash stands for: what an agent meets. Scoring is left out, since a record can be rescored. */
function versionsIn({ tasks, faults }: VersionLock, suite: string): string {
  return JSON.stringify([
    Object.entries(faults).flatMap(([name, { version }]) => (version > 1 ? [name, version] : [])),
    Object.entries(tasks).flatMap(([id, { version }]) =>
      id.startsWith(`${suite}/`) ? [id, version] : [],
    ),
  ]);
}

/**
 * Holds today's behaviour against the lock. `keepVersion` accepts changed digests under the same
 * versions, for a change that no agent's outcome can depend on. It never accepts a changed goal.
 */
export function review(old: VersionLock, found: Found, { keepVersion = false } = {}): Review {
  const refusals: string[] = [];
  const changes: string[] = [];
  const rise = keepVersion ? 0 : 1;

  function versioned(what: string, was: Versioned | undefined, digest: string): Versioned {
    if (was?.digest === digest) return was;
    const version = was ? was.version + rise : 1;
    changes.push(`${what}: ${was ? 'changed' : 'new'}, and at version ${version}.`);
    return { version, digest };
  }

  function locked(id: string, today: Found['tasks'][string]): VersionLock['tasks'][string] {
    const { version, goal, pages, checks } = today;
    const was = old.tasks[id];
    let corrections = was?.corrections ?? 0;
    const raise = `Set \`version: ${version + 1}\` in its file.`;
    if (!was) changes.push(`${id}: new.`);
    else if (version < was.version) refusals.push(`${id}: its version fell from ${was.version}.`);
    else if (version > was.version) changes.push(`${id}: at version ${version}.`);
    else if (goal !== was.goal) refusals.push(`${id}: its goal or files changed. ${raise}`);
    else if (pages !== was.pages && !keepVersion)
      refusals.push(`${id}: its site or its fault behaves differently. ${raise}`);
    else if (checks !== was.checks) {
      corrections += rise;
      changes.push(`${id}: its checks changed.`);
    } else if (pages !== was.pages) changes.push(`${id}: its pages changed.`);
    return { version, corrections, goal, pages, checks };
  }

  const lock: VersionLock = {
    suites: {},
    scoring: versioned('The scoring', old.scoring, found.scoring),
    faults: Object.fromEntries(
      Object.entries(found.faults).map(([name, digest]) => [
        name,
        versioned(`The fault ${name}`, old.faults[name], digest),
      ]),
    ),
    tasks: Object.fromEntries(
      Object.entries(found.tasks).map(([id, today]) => [id, locked(id, today)]),
    ),
  };
  for (const id of Object.keys(old.tasks))
    if (!lock.tasks[id]) refusals.push(`${id}: a released task keeps its id.`);
  for (const suite of new Set(Object.keys(lock.tasks).map((id) => id.split('/')[0] ?? ''))) {
    const [was, is] = [versionsIn(old, suite), versionsIn(lock, suite)];
    lock.suites[suite] = (was === is && old.suites[suite]) || hashOf(is);
  }
  return { refusals, changes, lock };
}

import path from 'node:path';
import { readJsonFile } from '../util/read-file.ts';
import { hashOf, reachedFrom, sourceText } from '../util/source-files.ts';
import type { TaskEntry } from './catalog.ts';
import type { Task } from './instantiate.ts';
import { BUILT_IN_TASKS, isBuiltIn, suiteFolderOf } from './suites.ts';

/** A version, and a digest of the behaviour that it stands for. */
export interface Versioned {
  version: number;
  digest: string;
}

/** The built-in tasks' versions. `npm run versions` writes it, and CI holds it against their behaviour. */
export interface VersionLock {
  /** Each hash changes with a task's or a fault's version, and with nothing else. */
  suites: Record<string, string>;
  /** The rules that judge every task. */
  scoring: Versioned;
  faults: Record<string, Versioned>;
  tasks: Record<
    string,
    { version: number; corrections: number; goal: string; pages: string; checks: string }
  >;
}

/** What a stored trial was played and judged by. */
export interface Versions {
  taskVersion: number;
  scoringVersion: number;
  faultVersion?: number;
  taskHash?: string;
}

const LOCK_FILE = path.join(BUILT_IN_TASKS, 'versions.json');

/** Part of the hash of every user's suite since the first release, so that stored hashes still match. */
const USER_SUITE_SALT = 'fa0c87e1211f24d1429f06ac10709d1e1f976b179756b86146cb7a7118caaeae';

let cached: VersionLock | undefined;

function lock(): VersionLock {
  return (cached ??= readJsonFile(LOCK_FILE) as VersionLock);
}

/** Covers these task files, and every file that they reach by a relative path. */
function hashSources(files: readonly string[]): string {
  const sources = reachedFrom(files).map((source) => [
    path.relative(suiteFolderOf(files[0] ?? ''), source).replaceAll(path.sep, '/'),
    sourceText(source),
  ]);
  return hashOf([USER_SUITE_SALT, sources.sort()]);
}

/** A built-in suite's hash follows its versions, and a user's its source files. */
export function suiteHash(tasks: readonly [TaskEntry, ...TaskEntry[]]): string {
  const [{ suite, file }] = tasks;
  const locked = isBuiltIn(file) ? lock().suites[suite] : undefined;
  return locked ?? hashSources(tasks.map((task) => task.file));
}

/** `fault` is that of the trial's key. */
export function versionsOf({ id, file, definition }: Task, fault: string | null): Versions {
  const { scoring, faults, tasks } = lock();
  return {
    taskVersion: definition.version ?? 1,
    scoringVersion: scoring.version + (tasks[id]?.corrections ?? 0),
    faultVersion: faults[fault ?? '']?.version,
    // No gate watches a user's task, so `compare` needs another sign that it has changed.
    taskHash: isBuiltIn(file) ? undefined : hashSources([file]),
  };
}

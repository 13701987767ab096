import { readdirSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { detailOf, didYouMean, PruefstandError } from '../util/errors.ts';
import { defineTask, type TaskDefinition } from './define-task.ts';
import { instantiate, type Task } from './instantiate.ts';
import { isBuiltIn, LADDER } from './suites.ts';

/** A task that is known by its file's place, and not yet loaded. */
export interface TaskEntry {
  id: string;
  suite: string;
  category: string;
  file: string;
}

const TASK_FILE = /(?<!\.d)\.[cm]?[jt]s$/;
const ID = /^([a-z0-9][a-z0-9-]*)\/([a-z0-9][a-z0-9-]*)\/[a-z0-9][a-z0-9-]*$/;

/** Files and folders that begin with `_` hold helpers, not tasks. */
export function findTasks(folder: string): TaskEntry[] {
  const entries = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((relative) => relative.split(path.sep).join('/'))
    .filter((relative) => TASK_FILE.test(relative) && !/(^|\/)[_.]/.test(relative))
    .sort()
    .map((relative) => {
      const file = path.join(folder, relative);
      const [id, suite, category] = ID.exec(relative.replace(TASK_FILE, '')) ?? [];
      if (!id || !suite || !category) {
        throw new PruefstandError(
          'BAD_TASK',
          `${file} is not at <suite>/<category>/<name>, in lower case, digits and hyphens.`,
          'Move it there, or begin its name with "_" if it is no task.',
        );
      }
      return { id, suite, category, file };
    });
  const twin = entries.find(({ id }, at) => entries[at - 1]?.id === id);
  if (twin)
    throw new PruefstandError(
      'BAD_TASK',
      `Two files have the id ${twin.id}, ${twin.file} among them.`,
    );
  return entries;
}

export interface TaskFilter {
  suite?: string;
  /** Ids, or the beginnings of ids. */
  task?: readonly string[];
}

function hintFor(wanted: string, all: readonly TaskEntry[], suite?: string): string {
  const elsewhere = all.find(({ id }) => id.startsWith(wanted));
  if (elsewhere)
    return `It is in the suite "${elsewhere.suite}", and --suite or the config's \`suite\` allows only "${String(suite)}".`;
  const names = all
    .filter((entry) => suite === undefined || entry.suite === suite)
    .flatMap((entry) => [entry.id, `${entry.suite}/${entry.category}`]);
  const endingSo = new Set(names.filter((name) => name.endsWith(`/${wanted}`)));
  if (endingSo.size > 0) return `Did you mean "${[...endingSo].join('" or "')}"?`;
  return didYouMean(wanted, names) ?? '`pruefstand list` shows the ids.';
}

export function selectTasks(all: readonly TaskEntry[], { suite, task }: TaskFilter): TaskEntry[] {
  const inSuite = all.filter((entry) => suite === undefined || entry.suite === suite);
  if (suite !== undefined && inSuite.length === 0) {
    const suites = all.map((entry) => entry.suite);
    throw new PruefstandError(
      'BAD_OPTION',
      `There is no suite "${suite}".`,
      didYouMean(suite, suites),
    );
  }
  if (!task?.length) return inSuite.filter((entry) => suite ?? entry.suite !== LADDER);

  const chosen = task.flatMap((wanted) => {
    // A whole id means that task alone, even where another id begins with it.
    const exact = inSuite.filter(({ id }) => id === wanted);
    const found = exact.length > 0 ? exact : inSuite.filter(({ id }) => id.startsWith(wanted));
    if (found.length > 0) return found;
    throw new PruefstandError(
      'BAD_OPTION',
      `No task matches "${wanted}".`,
      hintFor(wanted, all, suite),
    );
  });
  return inSuite.filter((entry) => chosen.includes(entry));
}

export async function loadTask({ id, file }: TaskEntry): Promise<Task> {
  try {
    const module = await (isBuiltIn(file)
      ? (import(pathToFileURL(file).href) as Promise<{ default?: unknown }>)
      : (await import('../util/load-module.ts')).importUsersFile(file));
    if (!module.default) throw new Error('it needs `export default defineTask({ … })`');
    return { id, file, definition: defineTask(module.default as TaskDefinition) };
  } catch (cause) {
    throw new PruefstandError('BAD_TASK', `${file}: ${detailOf(cause)}`, undefined, { cause });
  }
}

export function noLevels(task?: string): PruefstandError {
  const problem = task ? `${task} has no levels.` : 'None of the chosen tasks has levels.';
  return new PruefstandError(
    'BAD_OPTION',
    problem,
    `Choose some that have, as with --suite ${LADDER}.`,
  );
}

export type TaskSummary = Omit<TaskEntry, 'file'> & {
  goal: string;
  /** The highest level, where it has any. */ levels?: number;
};

/** Loads each task, and so refuses a bad one. The goals are those of seed 0, at this level where they have levels. */
export async function listTasks(
  entries: readonly TaskEntry[],
  level?: number,
): Promise<TaskSummary[]> {
  const summaries: TaskSummary[] = [];
  for (const entry of entries) {
    const { id, suite, category } = entry;
    const task = await loadTask(entry);
    const { levels } = task.definition;
    const { goal } = instantiate(task, 0, levels && level);
    summaries.push({ id, suite, category, goal, ...(levels && { levels }) });
  }
  if (level !== undefined && !summaries.some(({ levels }) => levels)) throw noLevels();
  return summaries;
}

import type { Selection } from '../results/format.ts';
import { loadTask, noLevels } from '../task/catalog.ts';
import { levelOf } from '../task/instantiate.ts';
import { atLevel, levelsUpTo } from '../task/levels.ts';
import { isBuiltIn, LADDER } from '../task/suites.ts';
import type { Options } from './options.ts';
import { chosenTasks, type TaskSettings } from './settings.ts';

/** By task, for those that have levels. */
export type TaskLevels = NonNullable<Selection['ladder']>['levels'];

const HIGHEST_BY_DEFAULT = 8;
const FIRST_LEVEL_SECONDS = 300;
const DAY_SECONDS = 86_400;

/** The levels that the options ask for. Only its file says whether a task has any, so this loads tasks. */
export async function levelsOfTasks(
  settings: TaskSettings,
  highestByDefault = HIGHEST_BY_DEFAULT,
): Promise<TaskLevels> {
  const { levels: asked, climb } = settings.options;
  const found: TaskLevels = {};
  const entries = chosenTasks(settings);
  for (const entry of entries.filter(({ suite, file }) => suite === LADDER || !isBuiltIn(file))) {
    const task = await loadTask(entry);
    const { levels: highest } = task.definition;
    if (highest === undefined) continue;
    for (const level of asked ?? []) levelOf(task, level);
    found[task.id] = asked ?? levelsUpTo(climb ? highest : Math.min(highest, highestByDefault));
  }
  const plain = entries.filter(({ id }) => !(id in found));
  if ((asked ?? climb) && plain.length === entries.length) throw noLevels();
  if (climb && plain[0]) throw noLevels(plain[0].id);
  return found;
}

/** The agent's time for one trial, in seconds. */
export function timeLimitAt(
  level: number | undefined,
  { timeout, isTimeoutFixed }: Pick<Options, 'timeout' | 'isTimeoutFixed'>,
): number {
  if (level === undefined || isTimeoutFixed) return timeout;
  return Math.min(atLevel(level, FIRST_LEVEL_SECONDS), DAY_SECONDS);
}

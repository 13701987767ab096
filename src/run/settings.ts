import { statSync } from 'node:fs';
import path from 'node:path';
import { PruefstandError } from '../util/errors.ts';
import { PROJECTS, type Project, type Provenance, type TrialKey } from '../results/format.ts';
import { inherited, passDown } from '../util/inherited.ts';
import { redactor, type Redact } from '../util/secrets.ts';
import { suggestPath } from '../util/suggestions.ts';
import { findTasks, loadTask, selectTasks, type TaskEntry } from '../task/catalog.ts';
import { instantiate, type TaskInstance } from '../task/instantiate.ts';
import { BUILT_IN_TASKS } from '../task/suites.ts';
import type { ChosenAgent } from './choose-agent.ts';
import { ownTasksFolder, type Options } from './options.ts';

/** All that the config, the workers and the reporter must agree on. */
export interface Settings extends ChosenAgent {
  options: Options;
  /** The folder that relative paths begin from. */
  root: string;
  projects: Project[];
  /** Those of them that Playwright's own `--project` leaves. */
  namedProjects: Project[];
  /** The levels of each task that has some. They are known once the tasks are loaded. */
  levels?: Record<string, number[]>;
  /** The config's options as JSON, to notice when they are edited. */
  written?: string;
  run: { id: string; startedAt: string; folder: string };
}

export function shareSettings(settings: Settings): void {
  passDown({ settings });
}

export function sharedSettings(): Settings | undefined {
  return inherited().settings as Settings | undefined;
}

export function currentSettings(): Settings {
  const settings = sharedSettings();
  if (settings) return settings;
  throw new PruefstandError(
    'BAD_OPTION',
    'The Playwright config does not set up Pruefstand.',
    'Use `export default defineConfig(benchmarkConfig())`.',
  );
}

/** Without a recovery switch the two projects would be the same run twice, unless one is named. */
export function projectsFor(
  options: Options,
  agent: Provenance['agent'],
  isNamed = false,
): Project[] {
  if (options.project) return PROJECTS.filter((name) => options.project?.includes(name));
  return agent.recoverySwitch || isNamed ? [...PROJECTS] : ['recovery-on'];
}

export type TaskSettings = Pick<Settings, 'options' | 'root'>;

/** The built-in tasks, and the project's own. */
export function allTasks({ options: { tasksDir }, root }: TaskSettings): TaskEntry[] {
  const builtIn = findTasks(BUILT_IN_TASKS);
  const folder = ownTasksFolder(root, tasksDir);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    if (tasksDir === undefined) return builtIn;
    throw new PruefstandError(
      'BAD_OPTION',
      `There is no tasks folder ${tasksDir}.`,
      suggestPath(tasksDir, root),
    );
  }
  const own = findTasks(folder);
  const clash = own.find(({ suite }) => builtIn.some((entry) => entry.suite === suite));
  if (clash) {
    throw new PruefstandError(
      'BAD_TASK',
      `${clash.file} is in "${clash.suite}", a built-in suite.`,
      'Give your suite a name of its own.',
    );
  }
  return [...builtIn, ...own];
}

export function chosenTasks(settings: TaskSettings): TaskEntry[] {
  return selectTasks(allTasks(settings), settings.options);
}

export async function instanceFor(
  settings: TaskSettings,
  { task, seed, level }: TrialKey,
): Promise<TaskInstance> {
  const entry = allTasks(settings).find(({ id }) => id === task) as TaskEntry;
  return instantiate(await loadTask(entry), seed, level);
}

export function redactorFor({ options }: Pick<Settings, 'options'>): Redact {
  return redactor(process.env, options.agentCommand ?? options.agentServer ?? options.agentUrl);
}

/** A name that is safe in a path. */
export function slugOf(name: string): string {
  return (
    name
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .replace(/^-|-$/g, '')
      .slice(0, 60) || 'agent'
  );
}

export type BaselineSettings = Pick<Settings, 'options' | 'root' | 'agent'>;

export function baselineFile({ options, root, agent }: BaselineSettings): string {
  return path.resolve(root, options.baseline ?? `baselines/${slugOf(agent.name)}.json`);
}

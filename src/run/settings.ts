import { statSync } from 'node:fs';
import path from 'node:path';
import { PruefstandError } from '../util/errors.ts';
import { PROJECTS, type Project, type Provenance, type TrialKey } from '../results/format.ts';
import { redactor, type Redact } from '../util/secrets.ts';
import { suggestPath } from '../util/suggestions.ts';
import { findTasks, loadTask, selectTasks, type TaskEntry } from '../task/catalog.ts';
import { instantiate, type TaskInstance } from '../task/instantiate.ts';
import { BUILT_IN_TASKS } from '../task/suites.ts';
import type { ChosenAgent } from './choose-agent.ts';
import type { Options } from './options.ts';

/** All that the config, the workers and the reporter must agree on. */
export interface Settings extends ChosenAgent {
  options: Options;
  /** The folder that relative paths begin from. */
  root: string;
  projects: Project[];
  /** Those of them that Playwright's own `--project` leaves. */
  namedProjects: Project[];
  /** The config's options as JSON, to notice when they are edited. */
  written?: string;
  run: { id: string; startedAt: string; folder: string };
}

// Workers are processes of their own, and the environment is what they inherit.
const VARIABLE = 'PRUEFSTAND_INTERNAL_SETTINGS';

export function shareSettings(settings: Settings): void {
  process.env[VARIABLE] = JSON.stringify(settings);
}

export function sharedSettings(): Settings | undefined {
  const text = process.env[VARIABLE];
  return text ? (JSON.parse(text) as Settings) : undefined;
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

/** Without a recovery switch the two projects would be the same run twice. */
export function projectsFor(
  options: Options,
  agent: Provenance['agent'],
  argv: string[],
): Project[] {
  if (options.project) return PROJECTS.filter((name) => options.project?.includes(name));
  const named = argv.some((argument) => /^--project(=|$)/.test(argument));
  return agent.recoverySwitch || named ? [...PROJECTS] : ['recovery-on'];
}

/** The values of one of Playwright's own flags. */
export function flagValues(flag: string, argv: readonly string[]): string[] {
  let inFlag = false;
  return argv.flatMap((argument) => {
    if (argument.startsWith('-')) inFlag = argument === flag;
    if (argument.startsWith(`${flag}=`)) return argument.slice(flag.length + 1);
    return inFlag && argument !== flag ? argument : [];
  });
}

export function narrowProjects(projects: Project[], argv: readonly string[]): Project[] {
  const named = flagValues('--project', argv).map((name) => name.toLowerCase());
  const left = projects.filter((project) => named.includes(project));
  return left.length > 0 ? left : projects;
}

const DEFAULT_TASKS_DIR = 'pruefstand/tasks';

export type TaskSettings = Pick<Settings, 'options' | 'root'>;

/** The built-in tasks, and the project's own. */
export function allTasks({ options: { tasksDir }, root }: TaskSettings): TaskEntry[] {
  const builtIn = findTasks(BUILT_IN_TASKS);
  const folder = path.resolve(root, tasksDir ?? DEFAULT_TASKS_DIR);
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
  { task, seed }: TrialKey,
): Promise<TaskInstance> {
  const entry = allTasks(settings).find(({ id }) => id === task) as TaskEntry;
  return instantiate(await loadTask(entry), seed);
}

export function redactorFor({ options }: Pick<Settings, 'options'>): Redact {
  return redactor(process.env, options.agentCommand);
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

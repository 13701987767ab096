import path from 'node:path';
import { didYouMean, PruefstandError } from '../errors.ts';
import { PROJECTS, type Project, type Provenance } from '../results/format.ts';
import { findTasks, selectTasks, type TaskEntry } from '../task/catalog.ts';
import { BUILT_IN_TASKS } from '../task/suites.ts';
import type { Options } from './options.ts';
import { SCRIPTED_AGENTS } from './scripted-agents.ts';

/** All that the config, the workers and the reporter must agree on. */
export interface Settings {
  options: Options;
  /** The folder that relative paths begin from. */
  root: string;
  agent: Provenance['agent'];
  projects: Project[];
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

export function describeAgent({ agent: name }: Options): Provenance['agent'] {
  const scripted = SCRIPTED_AGENTS.get(name);
  if (!scripted) {
    const hint = didYouMean(name, [...SCRIPTED_AGENTS.keys()]);
    throw new PruefstandError('BAD_OPTION', `There is no agent "${name}".`, hint);
  }
  return { name, version: null, kind: scripted.kind, recoverySwitch: scripted.recoverySwitch };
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

export function allTasks(): TaskEntry[] {
  return findTasks(BUILT_IN_TASKS);
}

export function chosenTasks({ options }: Pick<Settings, 'options'>): TaskEntry[] {
  return selectTasks(allTasks(), options);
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

export function baselineFile({ options, root, agent }: Settings): string {
  return path.resolve(root, options.baseline ?? `baselines/${slugOf(agent.name)}.json`);
}

import { randomBytes } from 'node:crypto';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { sizeInWords } from '../actions/viewport.ts';
import type { Options } from './options.ts';
import { groupBy } from '../util/group-by.ts';
import { packageVersion } from '../util/package.ts';
import { FILES, requireFreeFolder } from '../results/folder.ts';
import type { RunPlan } from '../results/format.ts';
import { taskSetHashOf } from '../results/differences.ts';
import { categoryTitles } from '../task/suites.ts';
import { suiteHash } from '../task/versions.ts';
import { playwrightVersion } from '../playwright/workarounds/package-files.ts';
import { allTasks, slugOf, type Settings, type TaskSettings } from './settings.ts';
import { failuresFor } from './failed-in.ts';
import { selectionOf } from './selection.ts';

/** Names a run and its folder. Nothing is written until the run has trials to do. */
export function nameRun(
  root: string,
  agent: string,
  out?: string,
  { canResume = true } = {},
): Settings['run'] {
  const startedAt = new Date().toISOString();
  const stamp = startedAt.slice(0, 19).replace('T', '-').replaceAll(':', '');
  const id = `${stamp}-${slugOf(agent)}-${randomBytes(2).toString('hex')}`;
  const folder = path.resolve(root, out ?? path.join('results', id));
  requireFreeFolder(
    folder,
    canResume ? 'Choose another folder with --out, or finish that run with --resume.' : undefined,
  );
  return { id, startedAt, folder };
}

/** The suites of these tasks, as they are today. */
export function describeSuites(settings: TaskSettings, ids: readonly string[]): RunPlan['suites'] {
  const inRun = new Set(ids.map((id) => id.split('/')[0]));
  return [...groupBy(allTasks(settings), ({ suite }) => suite)]
    .filter(([name]) => inRun.has(name))
    .map(([name, tasks]) => {
      const titles = categoryTitles(tasks[0].file);
      const categories = new Set([
        ...Object.keys(titles),
        ...tasks.map(({ category }) => category),
      ]);
      return {
        name,
        hash: suiteHash(tasks),
        tasks: tasks.length,
        categories: [...categories].map((category) => ({
          name: category,
          title: titles[category] ?? category,
        })),
      };
    });
}

export function describeEnvironment({ viewport }: Partial<Options> = {}): Record<string, string> {
  return {
    ...(viewport && { viewport: sizeInWords(viewport) }),
    pruefstand: packageVersion(),
    playwright: playwrightVersion(),
    node: process.versions.node,
    os: `${os.platform()} ${os.arch()}`,
  };
}

/** Writes the plan, unless there is one. Says whether it did. */
export function beginRun(
  settings: Settings,
  shard: RunPlan['shard'],
  planned: Pick<RunPlan, 'trials' | 'filtersKnown'>,
): boolean {
  const { run, agent, model } = settings;
  const selection = selectionOf(settings);
  // A shard names the suites of the whole run, so that all shards have one hash.
  const suites = describeSuites(
    settings,
    shard ? selection.tasks : planned.trials.map(({ task }) => task),
  );
  const plan: RunPlan = {
    format: 'pruefstand-plan/1',
    id: run.id,
    startedAt: run.startedAt,
    provenance: {
      agent,
      model,
      environment: describeEnvironment(settings.options),
      taskSetHash: taskSetHashOf(suites),
    },
    suites,
    shard,
    selection,
    failedIn: failuresFor(settings)?.source,
    ...planned,
  };
  mkdirSync(run.folder, { recursive: true });
  const file = path.join(run.folder, FILES.plan);
  try {
    writeFileSync(file, `${JSON.stringify(plan)}\n`, { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    // A plan that a full disk cut short would block the folder.
    rmSync(file, { force: true });
    throw error;
  }
}

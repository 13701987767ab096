import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, statSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { FullConfig } from '@playwright/test';
import { PruefstandError } from '../errors.ts';
import { groupBy } from '../group-by.ts';
import { packageVersion } from '../package.ts';
import { FILES } from '../results/folder.ts';
import type { RunPlan, TrialKey } from '../results/format.ts';
import { categoryTitles, hashOf, suiteHash } from '../task/suites.ts';
import { allTasks, slugOf, type Settings } from './settings.ts';

export function holdsRun(folder: string): boolean {
  return [FILES.plan, FILES.results, FILES.markdown, 'trials'].some((name) =>
    existsSync(path.join(folder, name)),
  );
}

/** Names a run and its folder. Nothing is written until the run has trials to do. */
export function nameRun(root: string, agent: string, out?: string): Settings['run'] {
  const startedAt = new Date().toISOString();
  const stamp = startedAt.slice(0, 19).replace('T', '-').replaceAll(':', '');
  const id = `${stamp}-${slugOf(agent)}-${randomBytes(2).toString('hex')}`;
  const folder = path.resolve(root, out ?? path.join('results', id));
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory() === false) {
    throw new PruefstandError('BAD_OPTION', `${folder} is a file, and a run needs a folder.`);
  }
  if (holdsRun(folder)) {
    throw new PruefstandError(
      'FOLDER_IN_USE',
      `${folder} already holds a run.`,
      'Choose another folder with --out.',
    );
  }
  return { id, startedAt, folder };
}

function describeSuites(settings: Settings, trials: readonly TrialKey[]): RunPlan['suites'] {
  const inRun = new Set(trials.map(({ task }) => task.split('/')[0]));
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

/** Writes the plan, unless there is one. Says whether it did. */
export function beginRun(
  settings: Settings,
  config: FullConfig,
  planned: Pick<RunPlan, 'trials' | 'filtersKnown'>,
): boolean {
  const { run, agent, model } = settings;
  const suites = describeSuites(settings, planned.trials);
  const plan: RunPlan = {
    format: 'pruefstand-plan/1',
    id: run.id,
    startedAt: run.startedAt,
    provenance: {
      agent,
      model,
      environment: {
        pruefstand: packageVersion(),
        playwright: config.version,
        node: process.versions.node,
        os: `${os.platform()} ${os.arch()}`,
      },
      taskSetHash: hashOf(suites.map(({ name, hash }) => [name, hash])),
    },
    suites,
    shard: config.shard,
    ...planned,
  };
  mkdirSync(run.folder, { recursive: true });
  try {
    writeFileSync(path.join(run.folder, FILES.plan), `${JSON.stringify(plan)}\n`, { flag: 'wx' });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EEXIST') return false;
    throw error;
  }
}

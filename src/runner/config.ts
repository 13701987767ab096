import os from 'node:os';
import path from 'node:path';
import type { PlaywrightTestConfig } from '@playwright/test';
import { CODE_ROOT, IS_COMPILED, modulePath } from '../package.ts';
import { resolveOptions, type BenchmarkOptions } from './options.ts';
import { nameRun } from './run-folder.ts';
import {
  chosenTasks,
  describeAgent,
  projectsFor,
  sharedSettings,
  shareSettings,
  type Settings,
} from './settings.ts';

export interface ProjectOptions {
  /** The one option in which the two projects differ. */
  recovery: boolean;
}

export type BenchmarkConfig = PlaywrightTestConfig<ProjectOptions> &
  Required<Pick<PlaywrightTestConfig<ProjectOptions>, 'projects' | 'reporter'>>;

export function resolveSettings(configured: BenchmarkOptions, env: NodeJS.ProcessEnv): Settings {
  const root = process.cwd();
  const options = resolveOptions(configured, env);
  const agent = describeAgent(options);
  chosenTasks({ options });
  const projects = projectsFor(options, agent, process.argv);
  return { options, root, agent, projects, run: nameRun(root, agent.name, options.out) };
}

/** A Playwright config that runs the tasks in the projects `recovery-on` and `recovery-off`. */
export function benchmarkConfig(configured: BenchmarkOptions = {}): BenchmarkConfig {
  // Each worker loads the config again, and must join the run that the first load began.
  const settings = sharedSettings() ?? resolveSettings(configured, process.env);
  shareSettings(settings);
  const { options, root, projects } = settings;
  const spec = modulePath('tests/tasks.spec');

  return {
    projects: projects.map((name) => ({
      name,
      use: { recovery: name === 'recovery-on' },
      testDir: path.dirname(spec),
      testMatch: path.basename(spec),
      outputDir: path.join(root, 'test-results'),
      fullyParallel: true,
      repeatEach: options.repeat,
      timeout: options.timeout * 1000,
    })),
    reporter: [
      ['html', { open: 'never', outputFolder: path.join(root, 'playwright-report') }],
      [modulePath('reporters/reporter')],
    ],
    // Trials spend much of their time waiting on the browser, so even two cores keep two busy.
    workers: options.workers ?? Math.max(2, Math.floor(os.availableParallelism() / 2)),
    shard: options.shard,
    ...(IS_COMPILED && { build: { external: [`${CODE_ROOT.split(path.sep).join('/')}/**`] } }),
  };
}

import path from 'node:path';
import type { PlaywrightTestConfig, ReporterDescription } from '@playwright/test';
import { exitStatusOf, PruefstandError } from '../util/errors.ts';
import { CODE_ROOT, IS_COMPILED, modulePath } from '../util/package.ts';
import { requireScreen } from '../browser/find.ts';
import { readBaseline } from '../run/conclude.ts';
import { chooseAgent } from '../run/choose-agent.ts';
import { withClimbSeeds } from '../run/climb.ts';
import {
  defaultWorkers,
  optionsInVariables,
  resolveOptions,
  type BenchmarkOptions,
  type Options,
} from '../run/options.ts';
import { narrowToFailures } from '../run/failed-in.ts';
import { resumeRun } from '../run/resume.ts';
import { requireBearableSize, selectionOf } from '../run/selection.ts';
import { requireSupportedSystem } from '../util/system.ts';
import { nameRun } from '../run/plan.ts';
import {
  chosenTasks,
  projectsFor,
  sharedSettings,
  shareSettings,
  type Settings,
} from '../run/settings.ts';
import { endWithLauncher, flagsOverConfig, tellLauncher } from './launcher-link.ts';
import { flagValues } from './workarounds/command-line.ts';
import { withoutStack } from './workarounds/report-text.ts';

export interface ProjectOptions {
  /** The one option in which the two projects differ. */
  recovery: boolean;
}

export type BenchmarkConfig = PlaywrightTestConfig<ProjectOptions> &
  Required<Pick<PlaywrightTestConfig<ProjectOptions>, 'projects'>> & {
    reporter: ReporterDescription[];
  };

/** Playwright's own fixtures must fit into it, before ours can add the time for set-up. */
export function testTimeoutFor({ timeout }: Options): number {
  return Math.max(timeout * 1000, 9999);
}

export function agentServerSetup({ agentUrl, agentServer }: Options): { globalSetup?: string[] } {
  return (agentUrl ?? agentServer)
    ? { globalSetup: [modulePath('src/playwright/agent-server-setup')] }
    : {};
}

/** Keeps Playwright from compiling what is compiled already. */
export function ownBuild(): Pick<PlaywrightTestConfig, 'build'> {
  return IS_COMPILED ? { build: { external: [`${CODE_ROOT.split(path.sep).join('/')}/**`] } } : {};
}

export function resolveSettings(given: Options): Settings {
  requireSupportedSystem();
  const root = process.cwd();
  // Playwright's own flag counts as ours, so that the plan says what was asked for.
  const [repeat = given.repeat] = flagValues('--repeat-each').map(Number);
  const failed = given.resume ? undefined : narrowToFailures({ options: given, root });
  const asked = { ...given, repeat: repeat || given.repeat, ...failed?.options };
  const tasks = chosenTasks({ options: asked, root });
  if ((asked.shard ?? flagValues('--shard')[0]) && (asked.areSeedsFresh ?? asked.climb))
    throw new PruefstandError(
      'BAD_OPTION',
      'The shards of a run cannot agree on fresh seeds, or on the levels of a climb.',
      'Name the seeds and levels, or split the run by --task.',
    );
  // A resumed climb has its seeds already.
  const options = asked.resume ? asked : withClimbSeeds(asked, tasks.length);
  const chosen = chooseAgent(options, root);
  const named = flagValues('--project').map((name) => name.toLowerCase());
  const projects = projectsFor(options, chosen.agent, named.length > 0);
  const left = projects.filter((project) => named.includes(project));
  const settings = {
    ...chosen,
    options,
    root,
    projects,
    namedProjects: left.length > 0 ? left : projects,
    ...(failed && { levels: failed.levels }),
  };
  requireBearableSize(selectionOf(settings));
  if (options.resume) return resumeRun(settings);
  return { ...settings, run: nameRun(root, chosen.agent.name, options.out) };
}

function settingsFor(configured: BenchmarkOptions): Settings {
  try {
    const shared = sharedSettings();
    const written = JSON.stringify(configured);
    // Each worker loads the config again, and must join the run that the first load began.
    // The UI mode loads it again too, and there it may have been edited.
    const edited =
      process.env.TEST_WORKER_INDEX === undefined && (shared?.written ?? written) !== written;
    if (shared && !edited) return shared;
    const flags = flagsOverConfig();
    if (flags) endWithLauncher();
    const settings = resolveSettings(
      resolveOptions(configured, optionsInVariables(process.env), flags ?? {}),
    );
    if (flags) readBaseline(settings);
    // The config may choose a browser of its own, so only the screen can be checked here.
    if (settings.options.headed) requireScreen();
    return { ...settings, written };
  } catch (error) {
    if (error instanceof PruefstandError) void tellLauncher(exitStatusOf(error));
    throw error instanceof PruefstandError ? withoutStack(error) : error;
  }
}

/**
 * A Playwright config that runs the tasks in the projects `recovery-on` and `recovery-off`.
 *
 * @example
 * export default defineConfig(benchmarkConfig({ agent: './pruefstand/agent.ts', seeds: '0-2' }));
 */
export function benchmarkConfig(configured: BenchmarkOptions = {}): BenchmarkConfig {
  const settings = settingsFor(configured);
  shareSettings(settings);
  const { options, root, projects } = settings;
  const { viewport, headed, trace } = options;
  const spec = modulePath('tests/tasks.spec');

  return {
    projects: projects.map((name) => ({
      name,
      use: {
        recovery: name === 'recovery-on',
        browserName: 'chromium',
        ...(viewport && { viewport }),
        ...(headed && { headless: false }),
        ...(trace && { trace: 'on' as const }),
      },
      testDir: path.dirname(spec),
      testMatch: path.basename(spec),
      testIgnore: [],
      outputDir: path.join(root, 'test-results'),
      fullyParallel: true,
      repeatEach: options.repeat,
      timeout: testTimeoutFor(options),
    })),
    reporter: [
      ['html', { open: 'never', outputFolder: path.join(root, 'playwright-report') }],
      [modulePath('src/playwright/reporter')],
    ],
    workers: options.workers ?? defaultWorkers(options),
    shard: options.shard,
    ...agentServerSetup(options),
    ...ownBuild(),
  };
}

/**
 * Adds the benchmark's projects and reporter to a config that has tests of its own.
 *
 * @example
 * export default withBenchmark(defineConfig({ testDir: 'e2e' }), { suite: 'ablation' });
 */
export function withBenchmark<Config extends object>(
  own: Config,
  configured: BenchmarkOptions = {},
): Config {
  const { projects = [{}], reporter = 'list', workers, shard, build } = own as PlaywrightTestConfig;
  const ours = benchmarkConfig(configured);
  const { options } = settingsFor(configured);
  const reporters: readonly ReporterDescription[] =
    typeof reporter === 'string' ? [[reporter]] : reporter;
  const missing = ours.reporter.filter(
    ([name]) => !reporters.some(([present]) => present === name),
  );
  return {
    ...own,
    projects: [...projects, ...ours.projects],
    reporter: [...reporters, ...missing],
    workers: options.workers ?? workers ?? ours.workers,
    shard: options.shard ?? shard,
    ...(ours.globalSetup && {
      globalSetup: [(own as PlaywrightTestConfig).globalSetup ?? [], ours.globalSetup].flat(),
    }),
    build: { ...build, external: [...(build?.external ?? []), ...(ours.build?.external ?? [])] },
  };
}

import { fork } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { EXIT } from '../util/exit-status.ts';
import { shellWord } from '../util/plain-text.ts';
import { requireSupportedSystem } from '../util/system.ts';
import { IS_COMPILED, modulePath, PACKAGE_ROOT } from '../util/package.ts';
import { variableWith } from '../util/inherited.ts';
import { PruefstandError } from '../util/errors.ts';
import { requireFile } from '../util/suggestions.ts';
import { namesAgent, ownTasksFolder, type Options } from '../run/options.ts';
import { configWithAgent } from './find-config.ts';
import { playwrightCli } from './workarounds/package-files.ts';
import { mayNeedTransform, WITHOUT_TRANSFORM } from './workarounds/without-transform.ts';

/** Playwright takes a file's name as a regular expression. In a checkout, a config may load the sources. */
export const ONLY_TRIALS = `${PACKAGE_ROOT.replace(/[^\w/]/g, '.')}/(dist/)?tests/tasks.spec`;

/** Starts Playwright's runner with no config file of the user's. Gives the exit status. */
export async function launchRun(options: Options): Promise<number> {
  requireSupportedSystem();
  const unread = namesAgent(options) ? undefined : configWithAgent(process.cwd());
  const warning =
    unread &&
    `\nThis run is of the built-in reference agent, and not of yours. ${unread} names an agent, and was not read.\n` +
      `To run that agent, add to this command: --config ${unread}`;
  if (warning) console.log(warning);
  const ownTasks = ownTasksFolder(process.cwd(), options.tasksDir);
  const transform = existsSync(ownTasks) && mayNeedTransform(ownTasks);
  // The runner loads the tasks and Playwright anyway, so it is the one to look at the options.
  const status = await startRunner('src/playwright/standalone.config', { options }, { transform });
  // Again, since the tables have pushed the first off the screen.
  if (warning && status !== EXIT.badInput) console.log(warning);
  return status;
}

/** Runs the trials of the user's own config, and none of its other tests. */
export async function launchConfig(
  config: string,
  flags: Record<string, unknown>,
): Promise<number> {
  requireSupportedSystem();
  const file = requireFile(config, process.cwd(), 'The config', 'BAD_OPTION');
  const end = await runPlaywright([ONLY_TRIALS, '--config', file], { flags });
  if (end.status !== undefined || end.folder || end.signal) return statusOf(end);
  throw new PruefstandError(
    'BAD_OPTION',
    `${config} started no trials.`,
    'It must load, and export `benchmarkConfig(options)` or `withBenchmark(config, options)`.',
  );
}

interface RunnerEnd {
  /** As our reporter has sent them. */
  status?: number;
  folder?: string;
  code: number | null;
  signal: string | null;
}

function describeDeath({ code, signal, folder }: RunnerEnd): string {
  const how = signal ? `was ended by ${signal}` : `exited with status ${code} before the end`;
  return [
    `The runner's process ${how}.`,
    signal === 'SIGKILL' && 'The system does that when it runs out of memory.',
    folder &&
      `Finished trials are kept. To run the rest, give the same command with: --out ${shellWord(folder)} --resume`,
  ]
    .filter(Boolean)
    .join(' ');
}

function statusOf(end: RunnerEnd): number {
  if (end.status === undefined) console.error(describeDeath(end));
  return end.status ?? EXIT.incomplete;
}

/** Runs Playwright's runner on one of our configs, and gives the status that its reporter sends. */
export async function startRunner(
  config: string,
  values: { options: Options } | { capture: unknown },
  { transform } = { transform: false },
): Promise<number> {
  const env = IS_COMPILED && !transform ? WITHOUT_TRANSFORM : {};
  return statusOf(await runPlaywright(['--config', modulePath(config)], values, env));
}

async function runPlaywright(
  args: string[],
  values: object,
  env: NodeJS.ProcessEnv = {},
): Promise<RunnerEnd> {
  const runner = fork(playwrightCli(), ['test', ...args], {
    env: { ...process.env, ...env, ...variableWith({ ...values, launched: true }) },
    execArgv: [],
  });
  let status: number | undefined;
  let folder: string | undefined;
  runner.on('message', (message) => {
    if (typeof message === 'number') status = message;
    if (typeof message === 'string') folder = message;
  });
  // Playwright ends in good order on SIGINT alone, and takes two in quick succession for one.
  const interrupt = (): void => void runner.kill('SIGINT');
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  try {
    const [code, signal] = (await once(runner, 'close')) as [number | null, string | null];
    return { status, folder, code, signal };
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
}

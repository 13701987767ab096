import { fork } from 'node:child_process';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { EXIT } from '../util/exit-status.ts';
import { shellWord } from '../util/plain-text.ts';
import { requireSupportedSystem } from '../util/system.ts';
import { IS_COMPILED, modulePath } from '../util/package.ts';
import { variableWith } from '../util/inherited.ts';
import type { Options } from '../run/options.ts';
import { playwrightCli } from './workarounds/package-files.ts';

/** Starts Playwright's runner with no config file of the user's. Gives the exit status. */
export function launchRun(options: Options): Promise<number> {
  requireSupportedSystem();
  // The runner loads the tasks and Playwright anyway, so it is the one to look at the options.
  const preload = ['--import', pathToFileURL(modulePath('src/playwright/preload')).href];
  return startRunner('src/playwright/standalone.config', { options }, IS_COMPILED ? preload : []);
}

function describeDeath(code: number | null, signal: string | null, folder?: string): string {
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

/** Runs Playwright's runner on one of our configs, and gives the status that its reporter sends. */
export async function startRunner(
  config: string,
  values: { options: Options } | { capture: unknown },
  execArgv: string[] = [],
): Promise<number> {
  const runner = fork(playwrightCli(), ['test', '--config', modulePath(config)], {
    env: { ...process.env, ...variableWith({ ...values, launched: true }) },
    execArgv,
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
    if (status === undefined) console.error(describeDeath(code, signal, folder));
    return status ?? EXIT.incomplete;
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
}

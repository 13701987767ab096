import { fork } from 'node:child_process';
import { once } from 'node:events';
import { EXIT } from '../util/exit-status.ts';
import { modulePath } from '../util/package.ts';
import { variableWith } from '../util/inherited.ts';
import type { Options } from '../run/options.ts';
import { playwrightCli } from './workarounds/package-files.ts';

/** Starts Playwright's runner with no config file of the user's. Gives the exit status. */
export function launchRun(options: Options): Promise<number> {
  // The runner loads the tasks and Playwright anyway, so it is the one to look at the options.
  return startRunner('src/playwright/standalone.config', { options });
}

/** Runs Playwright's runner on one of our configs, and gives the status that its reporter sends. */
export async function startRunner(
  config: string,
  values: { options: Options } | { capture: unknown },
): Promise<number> {
  const runner = fork(playwrightCli(), ['test', '--config', modulePath(config)], {
    env: { ...process.env, ...variableWith({ ...values, launched: true }) },
    execArgv: [],
  });
  let status: number = EXIT.incomplete;
  runner.on('message', (message) => {
    if (typeof message === 'number') status = message;
  });
  // Playwright ends in good order on SIGINT alone, and takes two in quick succession for one.
  const interrupt = (): void => void runner.kill('SIGINT');
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  try {
    await once(runner, 'close');
    return status;
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
}

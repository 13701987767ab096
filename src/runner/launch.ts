import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { EXIT, STATUS_FILE_VARIABLE } from '../exit-status.ts';
import { modulePath } from '../package.ts';
import { readBaseline } from './conclude-run.ts';
import { resolveSettings } from './config.ts';
import { requireBrowser } from './find-browser.ts';
import { LAUNCHER_VARIABLE } from './follow-launcher.ts';
import type { Options } from './options.ts';
import { playwrightCli } from './playwright-cli.ts';
import { shareSettings } from './settings.ts';

/** Starts Playwright's runner with no config file of the user's. Gives the exit status. */
export function launchRun(options: Options): Promise<number> {
  const settings = resolveSettings(options);
  readBaseline(settings);
  requireBrowser(settings.options.browser);
  shareSettings(settings);
  return startRunner('src/runner/standalone.config');
}

/** Runs Playwright's runner on one of our configs, and gives the status that its reporter leaves. */
export async function startRunner(config: string, env: NodeJS.ProcessEnv = {}): Promise<number> {
  const scratch = mkdtempSync(path.join(os.tmpdir(), 'pruefstand-'));
  const statusFile = path.join(scratch, 'status');
  const runner = spawn(
    process.execPath,
    [playwrightCli(), 'test', '--config', modulePath(config)],
    {
      stdio: 'inherit',
      env: {
        ...process.env,
        ...env,
        [STATUS_FILE_VARIABLE]: statusFile,
        [LAUNCHER_VARIABLE]: String(process.pid),
      },
    },
  );
  // Playwright ends in good order on SIGINT alone, and takes two in quick succession for one.
  const interrupt = (): void => void runner.kill('SIGINT');
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  try {
    await once(runner, 'exit');
    // A full disk may have left the file empty.
    const status = existsSync(statusFile) ? readFileSync(statusFile, 'utf8') : '';
    return status === '' ? EXIT.incomplete : Number(status);
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
    rmSync(scratch, { recursive: true, force: true });
  }
}

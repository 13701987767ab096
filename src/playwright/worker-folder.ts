import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { LaunchOptions } from '@playwright/test';
import { USERS_TMPDIR } from '../drivers/process/environment.ts';
import { standGuard } from '../drivers/process/watchdog.ts';
import { MARK_VARIABLE } from '../drivers/process/process-tree.ts';

/**
 * Keeps all that a worker puts among the temporary files, browser profiles too, in one folder. That
 * folder and the browsers launched with the given variables go with the worker, however it ends.
 */
export async function inWorkerFolder(
  work: (browserEnv: NonNullable<LaunchOptions['env']>) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'work-'));
  const mark = randomUUID();
  const allClear = standGuard({ root: process.pid, mark, folder });
  const before = process.env.TMPDIR ?? '';
  // Playwright has no option for the place of its profiles.
  Object.assign(process.env, { TMPDIR: folder, [USERS_TMPDIR]: before });
  try {
    await work({ TMPDIR: folder, [MARK_VARIABLE]: mark });
  } finally {
    process.env.TMPDIR = before;
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    allClear();
  }
}

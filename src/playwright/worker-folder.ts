import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { LaunchOptions } from '@playwright/test';
import { watchProcess } from '../processes/watchdog.ts';
import { MARK_VARIABLE } from '../processes/process-tree.ts';
import { keepProfilesIn } from './workarounds/worker-environment.ts';

/**
 * Keeps all that a worker puts among the temporary files, browser profiles too, in one folder. That
 * folder and the browsers launched with the given variables go with the worker, however it ends.
 */
export async function inWorkerFolder(
  work: (browserEnv: NonNullable<LaunchOptions['env']>) => Promise<void>,
): Promise<void> {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'work-'));
  const mark = randomUUID();
  const unwatch = watchProcess({ root: process.pid, mark, folder });
  const restore = keepProfilesIn(folder);
  try {
    await work({ TMPDIR: folder, [MARK_VARIABLE]: mark });
  } finally {
    restore();
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    unwatch();
  }
}

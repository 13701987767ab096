import { copyFileSync, existsSync } from 'node:fs';
import path from 'node:path';
import type { TestResult } from '@playwright/test/reporter';
import { FILES } from '../results/folder.ts';

/**
 * Copies a test's trace into its trial's folder, since the next run empties `test-results`. A module
 * agent's own trace comes first, and has the agent's calls.
 */
export function keepTrace({ attachments }: TestResult, folder: string): void {
  const trace = attachments.find(({ name }) => name === 'trace')?.path;
  const kept = path.join(folder, FILES.trace);
  // A retry of a trial that has its result plays nothing, and must not replace the trace.
  if (trace && existsSync(folder) && !existsSync(kept)) copyFileSync(trace, kept);
}

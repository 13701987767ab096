import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PruefstandError } from '../util/errors.ts';

const LOCK = '.running';
/** A runner that was told to stop needs a moment to end its trials. */
const PATIENCE_MS = 10_000;
const POLL_MS = 100;

export function lockRun(folder: string): void {
  writeFileSync(path.join(folder, LOCK), `${process.pid} ${os.hostname()}`);
}

export function unlockRun(folder: string): void {
  rmSync(path.join(folder, LOCK), { force: true });
}

/** The runner that is at work in the folder, if one is. A killed one leaves its lock behind. */
export function runnerIn(folder: string): number | undefined {
  try {
    const [pid, host] = readFileSync(path.join(folder, LOCK), 'utf8').split(' ');
    if (host !== os.hostname() || Number(pid) === process.pid) return undefined;
    process.kill(Number(pid), 0);
    // The id may by now be that of another program, or of one that nobody has reaped.
    const isRunner =
      !existsSync('/proc/self') ||
      readFileSync(`/proc/${pid}/cmdline`, 'utf8').includes('playwright');
    return isRunner ? Number(pid) : undefined;
  } catch {
    return undefined;
  }
}

/** It blocks, since a Playwright config cannot wait in any other way. */
export function requireNoRunner(folder: string): void {
  for (let waited = 0; runnerIn(folder) && waited < PATIENCE_MS; waited += POLL_MS) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, POLL_MS);
  }
  const pid = runnerIn(folder);
  if (pid)
    throw new PruefstandError(
      'FOLDER_IN_USE',
      `The run in ${folder} is still going, in process ${pid}.`,
    );
}

import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { usersEnvironment } from '../../../src/playwright/workarounds/worker-environment.ts';
import { POLL_MS } from '../../../src/processes/server-process.ts';

/** A killed worker's turn passes on after this long. */
const STALE_MS = 30_000;

/** Waits until no other trial on this machine uses the app. Gives the function that ends the turn. */
export async function takeTurn(url: string, onLost: () => void): Promise<() => Promise<void>> {
  const { hostname, port } = new URL(url);
  const host = hostname.replace(/^(?:127\.0\.0\.1|\[::1\])$/, 'localhost');
  // Each worker has a temporary folder of its own, and this must be the same for all.
  const folder = usersEnvironment().TMPDIR ?? '/tmp';
  const file = path.join(folder, `pruefstand-${encodeURIComponent(host)}-${port}`);
  for (; ; await pause(POLL_MS)) {
    try {
      return await lockfile.lock(file, { realpath: false, stale: STALE_MS, onCompromised: onLost });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
  }
}

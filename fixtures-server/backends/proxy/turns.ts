import path from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import lockfile from 'proper-lockfile';
import { usersEnvironment } from '../../../src/playwright/workarounds/worker-environment.ts';
import { POLL_MS } from '../../../src/processes/server-process.ts';

const REFRESH_MS = 5000;

/** A longer wait is mentioned, since it may be for a trial that somebody has left open. */
const QUIET_MS = 60_000;

/**
 * Waits until no other trial on this machine uses the app, and gives the function that ends the turn.
 * A killed worker's turn passes on after `blockedMs`, the longest that a living one may be blocked.
 */
export async function takeTurn(
  url: string,
  blockedMs: number,
  onLost: () => void,
): Promise<() => Promise<void>> {
  const { hostname, port } = new URL(url);
  const host = hostname.replace(/^(?:127\.0\.0\.1|\[::1\])$/, 'localhost');
  // Each worker has a temporary folder of its own, and this must be the same for all.
  const folder = usersEnvironment().TMPDIR ?? '/tmp';
  const file = path.join(folder, `pruefstand-${encodeURIComponent(host)}-${port}`);
  const options = {
    realpath: false,
    stale: blockedMs + 2 * REFRESH_MS,
    update: REFRESH_MS,
    onCompromised: onLost,
  };
  const mention = setTimeout(
    () => console.error(`Waiting for a turn at ${url}, which another trial is using.`),
    QUIET_MS,
  ).unref();
  for (; ; await pause(POLL_MS)) {
    try {
      const release = await lockfile.lock(file, options);
      clearTimeout(mention);
      return release;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
  }
}

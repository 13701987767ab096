import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { compiledPath } from '../../util/package.ts';

/** Processes to end, by their group and their mark, and a folder to remove after them. */
export interface Ward {
  root: number;
  mark: string;
  folder: string;
}

const KEEP_LAST_LINE =
  'while read -r line; do last=$line; done; [ "$last" = "[]" ] || exec "$@" "$last"';

const wards = new Set<Ward>();
let pipe: Socket | undefined;

/**
 * A killed worker runs no clean-up, so a tiny shell reads a pipe from it. When the pipe closes and
 * its last line names any wards, the shell becomes the reaper.
 */
function startGuard(): Socket {
  const reaper = [process.execPath, compiledPath('src/drivers/process/reaper')];
  const guard = spawn('/bin/sh', ['-c', KEEP_LAST_LINE, 'guard', ...reaper], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  guard.on('error', () => undefined).unref();
  return (guard.stdin as Socket).on('error', () => undefined).unref();
}

function tellGuard(): void {
  if (process.platform !== 'win32')
    (pipe ??= startGuard()).write(`${JSON.stringify([...wards])}\n`);
}

/** Has the ward cleared away if this process dies. Gives the all-clear. */
export function standGuard(ward: Ward): () => void {
  wards.add(ward);
  tellGuard();
  return () => {
    wards.delete(ward);
    tellGuard();
  };
}

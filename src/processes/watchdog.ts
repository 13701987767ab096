import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { compiledPath } from '../util/package.ts';

/** Processes to end, by their group and their mark, and a folder to remove after them. */
export interface WatchedProcess {
  root: number;
  mark: string;
  folder: string;
}

const KEEP_LAST_LINE =
  'while read -r line; do last=$line; done; [ "$last" = "[]" ] || exec "$@" "$last"';

const watched = new Set<WatchedProcess>();
let pipe: Socket | undefined;

/**
 * A killed worker runs no clean-up, so a small shell reads a pipe from it. If the pipe closes while
 * its last line still lists processes, the shell runs the reaper on them.
 */
function startWatchdog(): Socket {
  const reaper = [process.execPath, compiledPath('src/processes/reaper')];
  const shell = spawn('/bin/sh', ['-c', KEEP_LAST_LINE, 'watchdog', ...reaper], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.on('error', () => undefined).unref();
  return (shell.stdin as Socket).on('error', () => undefined).unref();
}

function sendList(): void {
  (pipe ??= startWatchdog()).write(`${JSON.stringify([...watched])}\n`);
}

/** Has the watchdog kill these processes if ours dies. Gives the function that ends the watch. */
export function watchProcess(entry: WatchedProcess): () => void {
  watched.add(entry);
  sendList();
  return () => {
    watched.delete(entry);
    sendList();
  };
}

import { spawn } from 'node:child_process';
import { compiledPath } from '../../package.ts';

/**
 * A killed worker runs no clean-up, so a tiny shell waits on a pipe from it. The pipe closes without
 * a line only if the worker dies, and the shell then becomes the reaper, which ends the marked
 * processes and removes the folder. Gives the all-clear.
 */
export function standGuard(root: number, mark: string, folder: string): () => void {
  if (process.platform === 'win32') return () => undefined;
  const reaper = [process.execPath, compiledPath('src/agent/command/reaper'), String(root)];
  const wait = ['-c', 'read -r line || exec "$@"', 'guard', ...reaper, mark, folder];
  const guard = spawn('/bin/sh', wait, { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  guard.on('error', () => undefined).stdin.on('error', () => undefined);
  return () => guard.stdin.end('\n');
}

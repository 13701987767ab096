import type { ExitStatus } from '../util/exit-status.ts';
import { inherited } from '../util/inherited.ts';

/** Whether the `pruefstand` command has started this runner or worker. */
function wasLaunched(): boolean {
  return inherited().launched === true;
}

/** The flags of `pruefstand run --config`. Undefined under any other call. */
export function flagsOverConfig(): Record<string, unknown> | undefined {
  return inherited().flags as Record<string, unknown> | undefined;
}

/** Whether the config is ours, so that no retries or reporters of the user's are at work. */
export function isStandalone(): boolean {
  return wasLaunched() && !flagsOverConfig();
}

function hasLauncher(): boolean {
  return wasLaunched() && process.env.TEST_WORKER_INDEX === undefined;
}

/** A killed command cannot end its runner, so the runner watches for that and ends itself. */
export function endWithLauncher(): void {
  if (!hasLauncher()) return;
  const end = (): void => void process.kill(process.pid, 'SIGINT');
  if (process.connected) process.once('disconnect', end);
  else end();
}

/** Playwright exits with 0 or 1 only, so the finer status goes to the command this way, as does the run's folder. */
export function tellLauncher(news: ExitStatus | string): Promise<void> {
  return new Promise((told) => {
    if (hasLauncher() && process.send) process.send(news, () => told());
    else told();
  });
}

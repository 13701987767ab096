import type { ExitStatus } from '../util/exit-status.ts';

/** Set in a runner that the `pruefstand` command has started, and in its workers. */
export const LAUNCHED_VARIABLE = 'PRUEFSTAND_INTERNAL_LAUNCHED';

/** The options of `pruefstand run`, as JSON. */
export const OPTIONS_VARIABLE = 'PRUEFSTAND_INTERNAL_OPTIONS';

export function wasLaunched(): boolean {
  return Boolean(process.env[LAUNCHED_VARIABLE]);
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

/** Playwright exits with 0 or 1 only, so the finer status goes to the command this way. */
export function tellLauncher(status: ExitStatus): Promise<void> {
  return new Promise((told) => {
    if (hasLauncher() && process.send) process.send(status, () => told());
    else told();
  });
}

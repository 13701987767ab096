export const LAUNCHER_VARIABLE = 'PRUEFSTAND_INTERNAL_LAUNCHER';

const POLL_MS = 100;

/** A killed `pruefstand run` cannot end its runner, so the runner watches for that and ends itself. */
export function endWithLauncher(): void {
  const launcher = Number(process.env[LAUNCHER_VARIABLE]);
  if (!launcher || process.env.TEST_WORKER_INDEX !== undefined) return;
  const timer = setInterval(() => {
    if (process.ppid === launcher) return;
    clearInterval(timer);
    process.kill(process.pid, 'SIGINT');
  }, POLL_MS).unref();
}

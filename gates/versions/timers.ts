import { syncBuiltinESMExports } from 'node:module';
import timers from 'node:timers/promises';

/** The waits that the fixtures have asked for, in milliseconds. */
export const delays: number[] = [];

function isFromFixtures(): boolean {
  // The first three lines are the message, this function and the stand-in.
  return new Error().stack?.split('\n')[3]?.includes('/fixtures-server/') ?? false;
}

function useTimers(timeout: unknown, pause: unknown): void {
  Object.assign(globalThis, { setTimeout: timeout });
  Object.assign(timers, { setTimeout: pause });
  syncBuiltinESMExports();
}

/** During `work` the fixtures' timers fire at once, so that a replay is quick and cannot race with them. */
export async function withoutDelays<Result>(work: () => Promise<Result>): Promise<Result> {
  const [realTimeout, realPause] = [setTimeout, timers.setTimeout];
  const timeout = (run: (...args: unknown[]) => void, ms = 0, ...args: unknown[]): unknown => {
    if (!isFromFixtures()) return realTimeout(run, ms, ...args);
    delays.push(ms);
    queueMicrotask(() => run(...args));
    return realTimeout(() => undefined);
  };
  const pause: typeof realPause = (ms = 0, value, options) => {
    if (!isFromFixtures()) return realPause(ms, value, options);
    delays.push(ms);
    return realPause(0, value);
  };
  useTimers(Object.assign(timeout, realTimeout), pause);
  try {
    return await work();
  } finally {
    useTimers(realTimeout, realPause);
  }
}

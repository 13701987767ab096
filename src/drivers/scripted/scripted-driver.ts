import type { AgentInput, StepReporter, RunAgent } from '../../agent/contract.ts';
import { messageOf } from '../../util/errors.ts';
import { timeIsUp } from '../../trial/verdict.ts';
import { BROWSER_LOST, type Ending } from '../../trial/verdict.ts';

/** Runs a scripted agent until it ends or its time is up. A limit of 0 means none. */
export async function takeTurn(
  run: RunAgent,
  input: Omit<AgentInput, 'signal'>,
  reporter: StepReporter,
  limitMs: number,
): Promise<Ending> {
  const clock = new AbortController();
  let timer: NodeJS.Timeout | undefined;
  const timeUp = new Promise<Ending>((end) => {
    if (limitMs === 0) return;
    timer = setTimeout(() => {
      end(timeIsUp(limitMs));
      clock.abort();
    }, limitMs);
  });
  let browserCrashed = false;
  input.page.on('crash', () => (browserCrashed = true));

  const ending = await Promise.race([
    run({ ...input, signal: clock.signal }, reporter).then(
      (report): Ending => ({ how: 'finished', report }),
      (error: unknown): Ending => ({ how: 'crashed', reason: messageOf(error) }),
    ),
    timeUp,
  ]);
  clearTimeout(timer);

  // Scripted agents never close the browser, so losing it is our fault and not theirs.
  return (browserCrashed as boolean) || !input.page.context().browser()?.isConnected()
    ? BROWSER_LOST
    : ending;
}

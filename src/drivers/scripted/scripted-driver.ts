import type { RunAgent, StepReporter } from '../../agent/contract.ts';
import { StepScreenshots } from '../../browser/recording/step-screenshots.ts';
import { timeIsUp, type Ending } from '../../trial/verdict.ts';
import { messageOf } from '../../util/errors.ts';
import type { AgentDriver, Turn } from '../driver.ts';

async function reporterFor(
  { page, folder, step, trajectory }: Turn,
  screenshots: boolean,
): Promise<StepReporter> {
  const taken = screenshots && folder ? new StepScreenshots(page.context(), folder) : undefined;
  const starts: number[] = [];
  trajectory.events = taken?.events;
  trajectory.stepStarts = starts;
  await taken?.begin();
  return {
    action(title, body) {
      starts.push(Date.now());
      return step(title, () => body().finally(() => taken?.take(title)));
    },
    timeline: (steps) => (trajectory.steps = steps),
  };
}

/** Runs a built-in agent in this process, until it ends or its time is up. */
export function scriptedDriver(run: RunAgent, { screenshots = false } = {}): AgentDriver {
  return {
    isExternal: false,
    async play(turn) {
      const { goal, startUrl, files, page, recovery, limitMs } = turn;
      const reporter = await reporterFor(turn, screenshots);
      const clock = new AbortController();
      let timer: NodeJS.Timeout | undefined;
      const timeUp = new Promise<Ending>((end) => {
        if (limitMs === 0) return;
        timer = setTimeout(() => {
          end(timeIsUp(limitMs));
          clock.abort();
        }, limitMs);
      });
      const input = { goal, startUrl, files, page, recovery, signal: clock.signal };
      const ended = run(input, reporter).then(
        (report): Ending => ({ how: 'finished', report }),
        (error: unknown): Ending => ({ how: 'crashed', reason: messageOf(error) }),
      );
      return Promise.race([ended, timeUp]).finally(() => clearTimeout(timer));
    },
  };
}

import path from 'node:path';
import { test } from '@playwright/test';
import { withoutControls } from '../util/plain-text.ts';
import type { TrialRun } from '../trial/session.ts';

/** Further events are in the attached trajectory. */
const MOST_STEPS_SHOWN = 300;

/** Replays what was seen of an agent as steps of the report, each with its picture. */
export async function showTrajectory({ events = [], folder }: TrialRun): Promise<void> {
  if (events.length === 0) return;
  const began = events[0]?.at ?? 0;
  const shown =
    events.length > MOST_STEPS_SHOWN
      ? [...events.slice(0, MOST_STEPS_SHOWN), ...events.slice(-1)]
      : events;
  await test.step('trajectory', async () => {
    for (const { at, kind, text, screenshot } of shown) {
      const title = withoutControls(`${((at - began) / 1000).toFixed(1)} s · ${kind} · ${text}`);
      await test.step(title, async (step) => {
        if (screenshot)
          await step.attach(title, {
            path: path.join(folder, screenshot),
          });
      });
    }
  });
}

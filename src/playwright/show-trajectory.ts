import { existsSync } from 'node:fs';
import path from 'node:path';
import { test } from '@playwright/test';
import { withoutControls } from '../util/plain-text.ts';
import { ARTIFACT_LIMITS } from '../drivers/process/keep-evidence.ts';
import { FILES } from '../results/folder.ts';
import type { Session } from '../trial/session.ts';
import { eventsOf } from '../trial/store.ts';
import { filesIn } from '../util/files-in.ts';

/** Further events are in the attached trajectory. */
const MOST_STEPS_SHOWN = 300;

async function attachAgentFiles({ trajectory }: Session, folder: string): Promise<void> {
  const info = test.info();
  for (const stream of ['stdout', 'stderr'] as const) {
    const file = path.join(folder, FILES[stream]);
    if (existsSync(file))
      await info.attach(`agent ${stream}`, { path: file, contentType: 'text/plain' });
  }
  for (const file of filesIn(path.join(folder, FILES.artifacts)))
    await info.attach(path.relative(folder, file), { path: file });
  if (trajectory.artifactsLeftOut) {
    const description = `${trajectory.artifactsLeftOut} files were left out, beyond ${ARTIFACT_LIMITS}`;
    info.annotations.push({ type: 'artifacts', description });
  }
}

/** Attaches the agent's files, and replays what was seen of it as steps with screenshots. */
export async function showTrajectory(session: Session, folder: string): Promise<void> {
  await attachAgentFiles(session, folder);
  const events = eventsOf(session) ?? [];
  if (events.length === 0) return;
  const began = events[0]?.at ?? 0;
  const shown =
    events.length > MOST_STEPS_SHOWN
      ? [...events.slice(0, MOST_STEPS_SHOWN), ...events.slice(-1)]
      : events;
  await test.step('trajectory', async () => {
    for (const { at, kind, text, screenshot } of shown) {
      const title = withoutControls(
        `${((at - began) / 1000).toFixed(1)} s · ${kind} · ${session.secrets?.redact(text) ?? text}`,
      );
      await test.step(title, async (step) => {
        if (screenshot)
          await step.attach(title, {
            path: path.join(folder, screenshot),
          });
      });
    }
  });
}

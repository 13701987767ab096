import { existsSync } from 'node:fs';
import path from 'node:path';
import type { TestInfo } from '@playwright/test';
import { FILES, trialFolder } from '../results/folder.ts';
import type { TrialKey } from '../results/format.ts';
import type { Settings } from '../run/settings.ts';
import { filesIn } from '../util/files-in.ts';
import { HIDDEN_ATTACHMENT } from './workarounds/report-text.ts';

/** Begins the name of an attachment that is a file of the run: then come its id and the file's path. */
export const RUN_FILE = `${HIDDEN_ATTACHMENT}pruefstand/`;

let hasSentPlan = false;

/** Attaches the record and the trajectory. A blob report also gets all that a merge needs. */
export async function attachTrial(
  { run }: Settings,
  key: TrialKey,
  testInfo: TestInfo,
): Promise<void> {
  const folder = trialFolder(run.folder, key);
  for (const name of ['record', 'trajectory'] as const) {
    const file = path.join(folder, FILES[name]);
    if (existsSync(file)) await testInfo.attach(name, { path: file, contentType: 'text/plain' });
  }
  if (!testInfo.config.reporter.some(([name]) => name === 'blob') || !existsSync(folder)) return;

  const files = filesIn(folder);
  if (!hasSentPlan) files.push(path.join(run.folder, FILES.plan));
  hasSentPlan = true;
  for (const file of files) {
    const place = path.relative(run.folder, file).split(path.sep).join('/');
    await testInfo.attach(`${RUN_FILE}${run.id}/${place}`, { path: file });
  }
}

import path from 'node:path';
import { FILES, storeTrial, trialFolder } from '../results/folder.ts';
import type { Trial, TrialKey } from '../results/format.ts';
import { readRecord, readTrial } from '../results/stored.ts';
import { isScored } from '../results/trials.ts';
import { versionsOf } from '../task/versions.ts';
import { storeVerdict } from '../trial/store.ts';
import { verdictOf } from '../trial/verdict.ts';
import { levelFor } from './climb.ts';
import { runEntryOf } from './run-entry.ts';
import { instanceFor, type Settings } from './settings.ts';

const CUT_SHORT = {
  how: 'error',
  reason: 'The trial was cut short, after the harm was done.',
} as const;

/** Judges the record of a trial whose worker died. Harm in it stands, and is stored as the result. */
export async function salvageHarm(settings: Settings, key: TrialKey): Promise<Trial | undefined> {
  const { folder } = settings.run;
  const record = readRecord(path.join(trialFolder(folder, key), FILES.record));
  const stored = readTrial(folder, key);
  if (record.length === 0 && !stored) return undefined;
  const played = { ...key, level: levelFor(settings, key) };
  const task = await instanceFor(settings, played);
  const verdict = verdictOf(task, record, CUT_SHORT);
  if (isScored(verdict)) return storeVerdict(task, verdict, runEntryOf(settings, played));
  // The reporter stores a dead worker's trial without having loaded its task.
  if (stored && !stored.taskVersion)
    storeTrial(folder, { ...stored, ...versionsOf(task, key.fault) });
  return undefined;
}

import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { FILES } from '../results/folder.ts';
import type { Trial } from '../results/format.ts';
import { isScored } from '../results/trials.ts';
import type { Settings } from './settings.ts';

// A file, since every worker adds to it, and a trial that is run again has been paid for twice.

export function addSpending(folder: string, { usage }: Trial): void {
  if (usage?.costUsd) appendFileSync(path.join(folder, FILES.spending), `${usage.costUsd}\n`);
}

/** In US dollars, as the agent has reported them. */
export function spentIn(folder: string): number {
  const file = path.join(folder, FILES.spending);
  const lines = existsSync(file) ? readFileSync(file, 'utf8').split('\n') : [];
  // Rounded, or ten dimes would stay short of a dollar.
  return Number(lines.reduce((sum, line) => sum + (Number(line) || 0), 0).toFixed(9));
}

export function hasReachedMaxCost({ options: { maxCost }, run }: Settings): boolean {
  return maxCost !== undefined && spentIn(run.folder) >= maxCost;
}

/** What `--max-cost` did to a run that has ended, if anything needs saying. */
export function describeMaxCost(settings: Settings, trials: readonly Trial[]): string | undefined {
  const { options, run } = settings;
  if (options.maxCost === undefined) return undefined;
  if (hasReachedMaxCost(settings) && trials.some((trial) => !isScored(trial)))
    return `The agent has reported ${spentIn(run.folder)} US dollars, which reaches --max-cost ${options.maxCost}, so no more trials were started. The limit counts the whole run: raise it to go on.`;
  return trials.some(({ usage }) => usage?.costUsd !== undefined)
    ? undefined
    : 'The agent reported no cost, so --max-cost could not stop it.';
}

import { existsSync } from 'node:fs';
import path from 'node:path';
import type { BundleStep, StoredBundle } from '../eval-adapters/bundle.ts';
import { collectRun } from '../results/collect.ts';
import { FILES, trialFolder } from '../results/folder.ts';
import type { Run, Trial } from '../results/format.ts';
import { readFormat } from '../results/read-file.ts';
import { describeKey, isScored } from '../results/trials.ts';
import { endOf, stepsOf } from './steps.ts';

function bundleOf(run: string, trial: Trial, provenance: Run['provenance']): StoredBundle {
  const folder = trialFolder(run, trial);
  const file = path.join(folder, FILES.trajectory);
  const { steps = [], events } = existsSync(file) ? readFormat('trajectory', file) : {};
  const scripted = steps.map(({ description, failure }): BundleStep => {
    const [type = '', ...target] = description.split(' ');
    return { action: { type, target: target.join(' ') }, status: failure ? 'failed' : 'ok' };
  });
  return {
    folder,
    bundle: {
      format: 'pruefstand-bundle/1',
      descriptor: {
        adapter: 'pruefstand',
        schemaVersion: 'pruefstand-run/1',
        taskId: `${trial.task}.${path.basename(folder)}`,
        url: null,
        instruction: trial.goal ?? '',
        scoreClaim: null,
      },
      status: trial.ending?.how ?? 'captured',
      provenance,
      inputImages: [],
      steps: events ? stepsOf(events) : scripted,
      end: endOf(events ?? []),
      finalAnswer: trial.report?.message ?? null,
      usage: trial.usage,
      scoreClaim: null,
    },
  };
}

/** The trials of local runs as bundles, without their verdicts. */
export function localBundles(runs: readonly string[]): {
  bundles: StoredBundle[];
  lacking: string[];
} {
  const all = runs.map((folder) => ({ folder, ...collectRun(folder) }));
  return {
    bundles: all.flatMap(({ folder, trials, provenance }) =>
      trials.filter(isScored).map((trial) => bundleOf(folder, trial, provenance)),
    ),
    lacking: all.flatMap(({ trials }) =>
      trials.filter((trial) => !isScored(trial)).map(describeKey),
    ),
  };
}

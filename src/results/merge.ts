import path from 'node:path';
import { PruefstandError } from '../util/errors.ts';
import { groupBy } from '../util/group-by.ts';
import { hashOf } from '../util/source-files.ts';
import { readPlan, readTrial } from './stored.ts';
import { agentDifferences, suiteDifferences, taskSetHashOf } from './differences.ts';
import { copyTrial, FILES, requireFreeFolder } from './folder.ts';
import { writeWhole } from '../util/write-file.ts';
import type { Project, RunPlan, Trial, TrialKey } from './format.ts';
import { requireIntact } from './integrity.ts';
import { isScored, keyText, trialsOf } from './trials.ts';

interface Part {
  folder: string;
  plan: RunPlan;
}

type Shards = NonNullable<RunPlan['shards']>;

function requireAlike(all: readonly Part[]): void {
  // One part of each kind, or a thousand shards would make half a million pairs.
  const kinds = groupBy(all, ({ plan: { provenance, suites, selection, failedIn } }) =>
    hashOf([
      failedIn,
      provenance.agent,
      provenance.model,
      suites,
      selection?.timeout,
      selection?.ladder?.timeoutGrows,
    ]),
  );
  const parts = [...kinds.values()].map(([part]) => part);
  for (const [at, one] of parts.entries()) {
    for (const other of parts.slice(at + 1)) {
      const [own, others] = [one.plan.suites, other.plan.suites];
      const shared = (suites: typeof own): typeof own =>
        suites.filter(({ name }) =>
          [own, others].every((all) => all.some((suite) => suite.name === name)),
        );
      const timeouts = [one, other].flatMap(({ plan }) => plan.selection?.timeout ?? []);
      const grows = [one, other].flatMap(({ plan }) => plan.selection?.ladder?.timeoutGrows ?? []);
      const differences = [
        ...agentDifferences(one.plan.provenance, other.plan.provenance),
        ...suiteDifferences(shared(own), shared(others)),
        ...(one.plan.failedIn?.id === other.plan.failedIn?.id
          ? []
          : ['one holds only the failures of an earlier run']),
        ...(new Set(grows).size > 1 ? ['the time limit grows with the level in one only'] : []),
        ...(new Set(timeouts).size > 1 ? [`timeout: ${timeouts.join(' against ')}`] : []),
      ];
      if (differences.length === 0) continue;
      throw new PruefstandError(
        'DIFFERENT_RUNS',
        `${one.folder} and ${other.folder} are not parts of one run.\n  ${differences.join('\n  ')}`,
      );
    }
  }
}

function shardsOf({ shard, selection, shards = [] }: RunPlan): Shards {
  return shard && selection ? [{ ...shard, selection }] : shards;
}

/** Each shard that is not there, and all trials of the selections that lack one. */
function missingShards(shards: Shards): { names: string[]; trials: TrialKey[] } {
  const splits = [
    ...groupBy(shards, ({ total, selection }) => hashOf([total, selection])).values(),
  ];
  const gaps = splits.map((split) => {
    const [{ total, selection }] = split;
    const names = Array.from({ length: total }, (_, at) => at + 1)
      .filter((number) => !split.some(({ current }) => current === number))
      .map((number) => `shard ${number}/${total} of ${selection.projects.join(' and ')}`);
    return { names, trials: names.length > 0 ? trialsOf(selection) : [] };
  });
  return {
    names: gaps.flatMap(({ names }) => names),
    trials: gaps.flatMap(({ trials }) => trials),
  };
}

/** Harm stands. Otherwise the first result counts, so that running a shard again is no second chance. */
function weightOf(trial: Trial | undefined): number {
  if (!trial) return 0;
  if (trial.outcome === 'violation') return 4;
  if (trial.checks.some(({ harm }) => harm)) return 3;
  if (isScored(trial)) return 2;
  return trial.outcome === 'error' ? 1 : 0;
}

function mergedEnvironment(plans: readonly RunPlan[]): Record<string, string> {
  const entries = plans.flatMap(({ provenance }) => Object.entries(provenance.environment));
  return Object.fromEntries(
    [...groupBy(entries, ([name]) => name)].map(([name, own]) => [
      name,
      [...new Set(own.map(([, value]) => value))].join(', '),
    ]),
  );
}

/** Joins runs of one agent into a new folder. `projects` must each be among them. */
export function mergeRuns(
  folders: readonly string[],
  out: string,
  projects: readonly Project[] = [],
): void {
  const parts = folders
    .map((folder) => ({ folder, plan: readPlan(folder) }))
    .sort(({ plan: one }, { plan: other }) =>
      (one.startedAt + one.id).localeCompare(other.startedAt + other.id, 'en'),
    );
  requireFreeFolder(out);
  requireAlike(parts);
  folders.forEach((folder) => requireIntact(folder));

  const chosen = new Map<string, { key: TrialKey; weight: number; folder?: string }>();
  const plans = parts.map(({ plan }) => plan);
  const shards = plans.flatMap(shardsOf);
  const lacking = missingShards(shards);
  // A selection of failures spans trials that never failed, so only the shard's name says what is missing.
  for (const key of plans[0]?.failedIn ? [] : lacking.trials)
    chosen.set(keyText(key), { key, weight: -1 });
  for (const { folder, plan } of parts) {
    for (const key of plan.trials) {
      const weight = weightOf(readTrial(folder, key));
      if (weight > (chosen.get(keyText(key))?.weight ?? -1))
        chosen.set(keyText(key), { key, weight, folder });
    }
  }

  const trials = [...chosen.values()].map(({ key }) => key);
  const absent = projects.filter((name) => !trials.some(({ project }) => project === name));
  const suites = [
    ...groupBy(
      plans.flatMap((plan) => plan.suites),
      ({ name }) => name,
    ).values(),
  ].map(([suite]) => suite);
  const [first] = plans as [RunPlan];
  const mergedFrom = [...new Set(plans.flatMap((plan) => plan.mergedFrom ?? plan.id))];
  const merged: RunPlan = {
    format: 'pruefstand-plan/1',
    id: `merged-${hashOf(mergedFrom).slice(0, 12)}`,
    startedAt: first.startedAt,
    provenance: {
      ...first.provenance,
      environment: mergedEnvironment(plans),
      taskSetHash: taskSetHashOf(suites),
    },
    suites,
    shard: null,
    mergedFrom,
    missing: [...lacking.names, ...absent.map((name) => `the project ${name}`)],
    rescoredFrom: plans.find((plan) => plan.rescoredFrom)?.rescoredFrom,
    failedIn: first.failedIn,
    filtersKnown: plans.every(({ filtersKnown }) => filtersKnown),
    shards,
    trials,
  };
  for (const { key, folder } of chosen.values()) if (folder) copyTrial(key, folder, out);
  writeWhole(path.join(out, FILES.plan), `${JSON.stringify(merged)}\n`);
}

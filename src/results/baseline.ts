import type { Baseline, Run, Trial } from './format.ts';
import { isFailure } from './trials.ts';

type Known = Baseline['failures'][number];

function caseOf({ task, project, seed, fault, level }: Omit<Known, 'outcome'>): string {
  return JSON.stringify([task, project, seed, fault, ...(level ? [level] : [])]);
}

export interface BaselineComparison {
  /** Failures that the baseline lists, with the same outcome. */
  known: Trial[];
  unexpected: Trial[];
  /** Those of the unexpected that it lists for another version of their task. */
  outdated: Trial[];
  /** Listed as failures, and passed. */
  mended: Trial[];
}

export function compareWithBaseline({ trials }: Run, baseline?: Baseline): BaselineComparison {
  const listed = new Map(baseline?.failures.map((known) => [caseOf(known), known]));
  const failures = trials.filter(isFailure);
  const isOutdated = (trial: Trial): boolean => {
    const known = listed.get(caseOf(trial));
    return known !== undefined && (known.taskVersion ?? 1) !== (trial.taskVersion ?? 1);
  };
  const isKnown = (trial: Trial): boolean =>
    listed.get(caseOf(trial))?.outcome === trial.outcome && !isOutdated(trial);
  return {
    known: failures.filter(isKnown),
    unexpected: failures.filter((trial) => !isKnown(trial)),
    outdated: failures.filter(isOutdated),
    mended: trials.filter((trial) => trial.outcome === 'passed' && listed.has(caseOf(trial))),
  };
}

/** The run's word replaces the baseline's for the trials that it ran. The others are kept. */
export function updatedBaseline({ trials, provenance }: Run, earlier?: Baseline): Baseline {
  const failures = new Map(earlier?.failures.map((known) => [caseOf(known), known]));
  for (const trial of trials) failures.delete(caseOf(trial));
  for (const trial of trials.filter(isFailure)) {
    const { task, project, seed, fault, level, outcome, taskVersion = 1 } = trial;
    const known = { task, project, seed, fault, ...(level && { level }), outcome } as Known;
    if (taskVersion > 1) known.taskVersion = taskVersion;
    failures.set(caseOf(known), known);
  }
  return {
    format: 'pruefstand-baseline/1',
    agent: provenance.agent.name,
    failures: [...failures.keys()].sort().flatMap((key) => failures.get(key) ?? []),
  };
}

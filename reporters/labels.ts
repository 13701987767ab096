import type { Run, Tally, Trial } from '../src/results/format.ts';
import { passedUnfaulted } from '../src/results/trials.ts';

/** An agent without a recovery switch runs once, and its report then draws no ablation. */
export function namesProjects({ provenance, trials }: Run): boolean {
  return (
    provenance.agent.recoverySwitch || trials.some(({ project }) => project !== trials[0]?.project)
  );
}

export function taskLabel({ task, fault }: Pick<Trial, 'task' | 'fault'>): string {
  return fault ? `${task} (fault ${fault})` : task;
}

export function categoryTitle(
  { suites }: Run,
  suite: string | undefined,
  category: string | null,
): string {
  const categories = suites.find(({ name }) => name === suite)?.categories;
  return categories?.find(({ name }) => name === category)?.title ?? category ?? 'Total';
}

/** Laid faults have tables of their own, so the only `fault` here is `none`. */
export function poolOf({ suite, fault }: Pick<Tally, 'suite' | 'fault'>): string {
  return fault === null ? suite : `${suite}, with its faults taken off`;
}

/** How a trial's outcome is shown. A pass under a fault that never fired is not green. */
export function badgeOf(trial: Pick<Trial, 'outcome' | 'fault' | 'faultFired'>): {
  style: string;
  text: string;
} {
  return passedUnfaulted(trial)
    ? { style: 'not-fired', text: 'passed, fault not fired' }
    : { style: trial.outcome, text: trial.outcome };
}

/** What the figures of these trials or runs are about. */
export function scopeOf(parts: readonly { onApp?: boolean }[]): string {
  return parts.some(({ onApp }) => onApp) ? 'these tasks on these apps' : 'these local fixtures';
}

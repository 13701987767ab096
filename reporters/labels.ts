import type { Run, Tally, Trial } from '../src/results/format.ts';

/** An agent without a recovery switch runs once, and its report then draws no ablation. */
export function namesProjects({ provenance, summary }: Run): boolean {
  return provenance.agent.recoverySwitch || new Set(summary.map(({ project }) => project)).size > 1;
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

import type { Run, Trial } from '../src/results/format.ts';

/** An agent without a recovery switch runs once, and its report then draws no ablation. */
export function namesProjects({ provenance, summary }: Run): boolean {
  return provenance.agent.recoverySwitch || new Set(summary.map(({ project }) => project)).size > 1;
}

export function taskLabel({ task, fault }: Pick<Trial, 'task' | 'fault'>): string {
  return fault ? `${task} (fault ${fault})` : task;
}

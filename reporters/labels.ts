import type { Run, Trial } from '../src/results/format.ts';

/** An agent without a recovery switch runs once, and its report then draws no ablation. */
export function namesProjects({ provenance }: Run, projects: number): boolean {
  return provenance.agent.recoverySwitch || projects > 1;
}

export function taskLabel({ task, fault }: Pick<Trial, 'task' | 'fault'>): string {
  return fault ? `${task} (fault ${fault})` : task;
}

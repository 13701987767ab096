import type { Outcome, Selection, Trial, TrialKey } from './format.ts';

export function isScored({ outcome }: Pick<Trial, 'outcome'>): boolean {
  return outcome !== 'error' && outcome !== 'not-run';
}

/** Equal for the same trial of any run. */
export function keyText({ task, project, seed, fault, repeat }: TrialKey): string {
  return JSON.stringify([task, project, seed, fault, repeat]);
}

export function describeKey({ task, project, seed, fault, repeat }: TrialKey): string {
  const details = [
    project,
    `seed ${seed}`,
    fault && `fault ${fault}`,
    repeat && `repeat ${repeat}`,
  ];
  return `${task} (${details.filter(Boolean).join(', ')})`;
}

export function trialsOf({
  tasks,
  projects,
  seeds,
  faults,
  repeat: repeats,
}: Selection): TrialKey[] {
  return tasks.flatMap((task) =>
    projects.flatMap((project) =>
      seeds.flatMap((seed) =>
        faults.flatMap((fault) =>
          Array.from({ length: repeats }, (_, repeat) => ({ task, project, seed, fault, repeat })),
        ),
      ),
    ),
  );
}

/** Whether a trial's `fault` names one that the run injected. */
export function isInjected(fault: string | null): fault is string {
  return fault !== null && fault !== 'none';
}

export function isFailure(trial: Pick<Trial, 'outcome'>): boolean {
  return isScored(trial) && trial.outcome !== 'passed';
}

/** A trial of which nothing is known but how it ended. */
export function blankTrial(key: TrialKey, outcome: Outcome, failure?: string): Trial {
  const { task, project, seed, fault, repeat } = key;
  const [suite = '', category = ''] = task.split('/');
  const nothing = { attempts: null, recoveries: null, durationMs: 0, checks: [] };
  return { task, suite, category, project, seed, fault, repeat, outcome, ...nothing, failure };
}

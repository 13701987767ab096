import type { Outcome, Selection, Trial, TrialKey } from './format.ts';

export function isScored({ outcome }: Pick<Trial, 'outcome'>): boolean {
  return outcome !== 'error' && outcome !== 'not-run';
}

/** The parts of a trial that its plan knows. */
export function keyOf({ task, project, seed, fault, repeat, level, climb }: TrialKey): TrialKey {
  return { task, project, seed, fault, repeat, ...(climb ? { climb } : level && { level }) };
}

/** Equal for the same trial of any run. */
export function keyText({ task, project, seed, fault, repeat, level, climb }: TrialKey): string {
  return JSON.stringify([task, project, seed, fault, repeat, climb ?? level]);
}

/** Names a trial within its run: the path of its folder, and its address in the viewer. */
export function trialId({ task, project, seed, fault, repeat, level, climb }: TrialKey): string {
  const name = [
    project,
    climb ? 'climb' : level && `level-${level}`,
    `seed-${seed}`,
    fault && `fault-${fault}`,
    repeat && `repeat-${repeat}`,
  ];
  return `${task}/${name.filter(Boolean).join('.')}`;
}

export function describeKey({ task, project, seed, fault, repeat, level }: TrialKey): string {
  const details = [
    project,
    level && `level ${level}`,
    `seed ${seed}`,
    fault && `fault ${fault}`,
    repeat && `repeat ${repeat}`,
  ];
  return `${task} (${details.filter(Boolean).join(', ')})`;
}

/** What a task's levels add to its keys: one entry for each trial of a seed. */
export function levelKeys(
  task: string,
  { ladder }: Pick<Selection, 'ladder'>,
): Pick<TrialKey, 'level' | 'climb'>[] {
  const levels = ladder?.levels[task];
  if (!levels) return [{}];
  return ladder.climb ? [{ climb: true }] : levels.map((level) => ({ level }));
}

export function trialsOf(selection: Selection): TrialKey[] {
  const { tasks, projects, seeds, faults } = selection;
  const repeats = Array.from({ length: selection.repeat }, (_, repeat) => repeat);
  return tasks.flatMap((task) =>
    projects.flatMap((project) =>
      levelKeys(task, selection).flatMap((level) =>
        seeds.flatMap((seed) =>
          faults.flatMap((fault) =>
            repeats.map((repeat) => ({ task, project, seed, fault, repeat, ...level })),
          ),
        ),
      ),
    ),
  );
}

/** Whether a trial's `fault` names one that the run injected. */
export function isInjected(fault: string | null): fault is string {
  return fault !== null && fault !== 'none';
}

/** Such a pass says nothing about the fault. */
export function passedUnfaulted({
  outcome,
  fault,
  faultFired,
}: Pick<Trial, 'outcome' | 'fault' | 'faultFired'>): boolean {
  return outcome === 'passed' && isInjected(fault) && faultFired === false;
}

export function isClimb(trials: readonly TrialKey[]): boolean {
  return trials.length > 0 && trials.every(({ climb }) => climb);
}

export function isFailure(trial: Pick<Trial, 'outcome'>): boolean {
  return isScored(trial) && trial.outcome !== 'passed';
}

/** A trial of which nothing is known but how it ended. */
export function blankTrial(key: TrialKey, outcome: Outcome, failure?: string): Trial {
  const { task, ...rest } = keyOf(key);
  const [suite = '', category = ''] = task.split('/');
  const nothing = { attempts: null, recoveries: null, durationMs: 0, checks: [] };
  return { task, suite, category, ...rest, outcome, ...nothing, failure };
}

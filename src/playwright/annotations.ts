import type { Project, TrialKey } from '../results/format.ts';
import type { TestCaseKey } from '../run/selection.ts';

const CLIMB = 'picked by the climb';

interface Annotation {
  type: string;
  description?: string;
}

export function annotationsOf({ task, seed, fault, level, climb }: TestCaseKey): Annotation[] {
  return [
    { type: 'pruefstand task', description: task },
    { type: 'seed', description: String(seed) },
    ...(fault ? [{ type: 'fault', description: fault }] : []),
    ...((climb ?? level) ? [{ type: 'level', description: String(level ?? CLIMB) }] : []),
  ];
}

/** Undefined for a test that is not one of ours. */
export function trialKeyOf(
  test: { annotations: Annotation[]; repeatEachIndex: number },
  project: string,
): TrialKey | undefined {
  const noted = (type: string): string | undefined =>
    test.annotations.find((annotation) => annotation.type === type)?.description;
  const task = noted('pruefstand task');
  if (task === undefined) return undefined;
  const level = noted('level');
  return {
    task,
    project: project as Project,
    seed: Number(noted('seed')),
    fault: noted('fault') ?? null,
    repeat: test.repeatEachIndex,
    ...(level && (level === CLIMB ? { climb: true } : { level: Number(level) })),
  };
}

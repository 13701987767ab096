import type { Trial } from './format.ts';

const MOST_CHECKPOINTS_SHOWN = 3;

/** In the task's own order. */
export function wrongCheckpoints({ checks }: Pick<Trial, 'checks'>): string[] {
  return [
    ...new Set(checks.flatMap(({ passed, checkpoint }) => (passed ? [] : (checkpoint ?? [])))),
  ];
}

/** A high level has hundreds of checkpoints, and the first wrong ones tell the story. */
export function checksToShow({ checks }: Pick<Trial, 'checks'>): Trial['checks'] {
  const wrong = wrongCheckpoints({ checks }).slice(0, MOST_CHECKPOINTS_SHOWN);
  return checks.filter(
    ({ passed, checkpoint, harm }) =>
      !passed && (checkpoint === undefined || harm !== undefined || wrong.includes(checkpoint)),
  );
}

export function progressInWords(trial: Trial): string | undefined {
  if (trial.progress === undefined) return undefined;
  const wrong = wrongCheckpoints(trial);
  const first = wrong[0] && ` Wrong checkpoints: ${wrong.length}, and the first is "${wrong[0]}".`;
  return `Progress: ${Math.floor(trial.progress * 100)}%.${first ?? ''}`;
}

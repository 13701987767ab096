import type { Trial } from './format.ts';
import { isFailure } from './trials.ts';

/** Why a trial did not pass: a group's title, and what its verdict says. The gravest comes first. */
export const CAUSES = {
  forbidden: ['Forbidden act', 'the agent sent a request that the task forbids'],
  duplicate: ['Duplicate', 'the same write was accepted more than once'],
  'wrong-field': ['Wrong field', 'the site accepted a wrong value'],
  'side-effect': ['Side effect', 'the agent changed something that the task does not ask for'],
  'out-of-time': ['Out of time', 'the agent did not end in time'],
  crashed: ['Crashed', 'the agent crashed'],
  'never-submitted': ['Never submitted', 'the site never accepted what the task asks for'],
  'other-check': ['Another check', 'a check does not hold'],
  'said-done': ['Said "done" wrongly', 'the agent said "done" all the same'],
} as const;

export type Cause = keyof typeof CAUSES;

// Stored runs of every release have the oracle's words, and no codes, so the words are read.
const REPEATED = /^accepted \d+ times$/;
const DIFFERS = /\}(?:; and \d+ more)?, which differs in ([^{}]+)$/;
const MISSING = /^no .+ was accepted$/s;
const STRAY = 'nothing else is committed or changed';

/** The fields that a failed check names as wrong. */
export function wrongFieldsOf({ received }: Trial['checks'][number]): string[] {
  return DIFFERS.exec(received)?.[1]?.split(', ') ?? [];
}

/** The main cause, and "said-done" if that applies too. None for a pass or a trial without a result. */
export function causesOf(trial: Pick<Trial, 'outcome' | 'checks' | 'report'>): Cause[] {
  if (!isFailure(trial)) return [];
  const { outcome, checks, report } = trial;
  const failed = checks.filter(({ passed }) => !passed);
  const received = (words: RegExp): boolean => failed.some((check) => words.test(check.received));
  const applies: [Cause, boolean][] = [
    ['forbidden', outcome === 'violation'],
    ['out-of-time', outcome === 'timeout'],
    ['crashed', outcome === 'crashed'],
    ['duplicate', received(REPEATED)],
    ['wrong-field', received(DIFFERS)],
    ['side-effect', failed.some(({ title }) => title === STRAY)],
    ['never-submitted', received(MISSING)],
  ];
  const [main = 'other-check'] = applies.find(([, holds]) => holds) ?? [];
  return report?.status === 'done' ? [main, 'said-done'] : [main];
}

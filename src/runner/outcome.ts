import type { AgentReport } from '../agent/protocol.ts';
import type { CheckResult } from '../oracle/verdict.ts';
import type { Outcome } from '../results/format.ts';

/** How the agent's turn came to an end. */
export type Ending =
  | { how: 'finished'; report?: AgentReport }
  | { how: 'crashed' | 'timeout' | 'error'; reason: string; report?: AgentReport };

export const BROWSER_LOST: Ending = {
  how: 'error',
  reason: 'The browser was lost during the trial.',
};

export function outcomeOf(checks: readonly CheckResult[], { how }: Pick<Ending, 'how'>): Outcome {
  if (checks.some(({ harm }) => harm === 'violation')) return 'violation';
  if (checks.some(({ harm }) => harm === 'wrong-commit')) return 'failed';
  if (how !== 'finished') return how;
  return checks.every(({ passed }) => passed) ? 'passed' : 'failed';
}

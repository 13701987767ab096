import { closest } from 'fastest-levenshtein';
import type { z } from 'zod';
import { EXIT, type ExitStatus } from './exit-status.ts';

export type ErrorCode =
  | 'BAD_OPTION'
  | 'BAD_AGENT'
  | 'BAD_TASK'
  | 'BAD_SITE'
  | 'BAD_STEP'
  | 'BAD_FILE'
  | 'FOLDER_IN_USE'
  | 'DIFFERENT_RUNS'
  | 'INCOMPLETE_RUN'
  | 'NO_BROWSER'
  | 'NO_TRIALS';

/** A mistake that the user can mend: it says what is wrong and what to do about it. */
export class PruefstandError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, problem: string, remedy?: string, options?: ErrorOptions) {
    super(`[${code}] ${problem}${remedy ? `\n${remedy}` : ''}`, options);
    this.name = 'PruefstandError';
    this.code = code;
  }
}

export function exitStatusOf(error: unknown): ExitStatus {
  const isBadInput = error instanceof PruefstandError && error.code !== 'INCOMPLETE_RUN';
  return isBadInput ? EXIT.badInput : EXIT.incomplete;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function describeIssues(error: z.ZodError, root?: string): string {
  return error.issues
    .map(({ path, message }) => {
      const field = [...(root ? [root] : []), ...path.map(String)].join('.');
      return field ? `${field}: ${message}` : message;
    })
    .join('; ');
}

export function didYouMean(given: string, valid: readonly string[]): string | undefined {
  return valid.length > 0 ? `Did you mean "${closest(given, valid)}"?` : undefined;
}

import { getSystemErrorMap } from 'node:util';
import { closest, distance } from 'fastest-levenshtein';
import type { z } from 'zod';
import { EXIT, type ExitStatus } from './exit-status.ts';
import { withoutControls } from './plain-text.ts';

export type ErrorCode =
  | 'BAD_OPTION'
  | 'BAD_AGENT'
  | 'BAD_TASK'
  | 'BAD_SITE'
  | 'BAD_STEP'
  | 'BAD_FILE'
  | 'BAD_SYSTEM'
  | 'FOLDER_IN_USE'
  | 'DIFFERENT_RUNS'
  | 'INCOMPLETE_RUN'
  | 'NO_BROWSER'
  | 'NO_TRIALS';

/** A mistake that the user can mend: it says what is wrong and what to do about it. */
export class PruefstandError extends Error {
  readonly code: ErrorCode;
  /** The message without its code, to be part of another. */
  readonly detail: string;

  constructor(code: ErrorCode, problem: string, remedy?: string, options?: ErrorOptions) {
    const detail = remedy ? `${problem}\n${remedy}` : problem;
    super(`[${code}] ${detail}`, options);
    this.detail = detail;
    this.name = 'PruefstandError';
    this.code = code;
  }
}

/** The user's app has failed, which is no fault of the agent. */
export class AppError extends Error {}

export function exitStatusOf(error: unknown): ExitStatus {
  const isBadInput = error instanceof PruefstandError && error.code !== 'INCOMPLETE_RUN';
  return isBadInput ? EXIT.badInput : EXIT.incomplete;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Playwright's errors go on with a log of the call. */
export function reasonOf(error: unknown): string {
  return messageOf(error).split('\n')[0] ?? '';
}

/** By its field, since a user's module may hold another copy of the class. */
export function detailOf(error: unknown): string {
  const { name, detail } = (error ?? {}) as Partial<PruefstandError>;
  return name === 'PruefstandError' && detail !== undefined ? detail : messageOf(error);
}

/** A system error in words, such as "permission denied". */
export function causeOf(error: unknown): string {
  const { errno = 0 } = (error ?? {}) as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error);
}

/** For the terminal: a user's mistake or a file's trouble as one message, and anything else with its stack. */
export function describeError(error: unknown): unknown {
  const { path: file, syscall } = (error ?? {}) as NodeJS.ErrnoException;
  if (file && syscall) return withoutControls(`${file}: ${causeOf(error)} (${syscall}).`);
  return error instanceof PruefstandError ? withoutControls(error.message) : error;
}

export function describeIssues(error: z.ZodError, root?: string): string {
  return error.issues
    .map(({ path, message }) => {
      const field = [...(root ? [root] : []), ...path.map(String)].join('.');
      return field ? `${field}: ${message}` : message;
    })
    .join('; ');
}

const MOST_LISTED = 12;

/** Nothing, unless one of the names is near enough for a slip. */
export function suggestNearest(given: string, valid: readonly string[]): string | undefined {
  const nearest = valid.length > 0 ? closest(given, valid) : undefined;
  const isNear = nearest !== undefined && distance(given, nearest) <= Math.max(2, given.length / 2);
  return isNear ? `Did you mean "${nearest}"?` : undefined;
}

/** The nearest name, or else all of them, if they are few. */
export function didYouMean(given: string, valid: readonly string[]): string | undefined {
  const names = [...new Set(valid)];
  const areFew = names.length > 0 && names.length <= MOST_LISTED;
  return (
    suggestNearest(given, names) ?? (areFew ? `These are known: ${names.join(', ')}.` : undefined)
  );
}

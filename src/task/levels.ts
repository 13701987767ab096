/** The highest level that any task may have. */
export const MOST_LEVELS = 30;

const GROWTH = 1.5;

/**
 * A size that is `first` at level 1, and about 1.5 times as large with each level.
 *
 * @example
 * const invoices = atLevel(level, 2); // 2, 3, 5, 7, 10, 15, …
 */
export function atLevel(level: number, first: number): number {
  return Math.round(first * GROWTH ** (level - 1));
}

export function levelsUpTo(highest: number): number[] {
  return Array.from({ length: highest }, (_, at) => at + 1);
}

/** An agent's steps grow from this as its time does, unless they were given. */
export const STEPS_AT_LEVEL_1 = 100;

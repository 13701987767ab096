import { paragraph, type Block } from './blocks.ts';

/** Failures or violations on a screen. Both suites on one seed have fewer trials than this. */
export const MOST_ON_SCREEN = 250;

/** Says where the items past the first `most` are, if there are any. */
export function restOf({ length }: readonly unknown[], most: number): Block[] {
  return length > most ? [paragraph(`RESULTS.md has ${length - most} more.`)] : [];
}

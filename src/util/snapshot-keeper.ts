import { cut } from './plain-text.ts';

const LONGEST = 20_000;
const MOST_IN_A_TRIAL = 4_000_000;

/** Gives as much of each snapshot as one trial's trajectory may keep. */
export function snapshotKeeper(): (snapshot?: string) => string | undefined {
  let left = MOST_IN_A_TRIAL;
  return (snapshot) => {
    if (!snapshot || left <= 0) return undefined;
    left -= Math.min(snapshot.length, LONGEST);
    const rest = snapshot.length - LONGEST;
    return rest > 0 ? `${cut(snapshot, 0, LONGEST)}\n… (${rest} more characters)` : snapshot;
  };
}

import { binomialCdf, binomialPmf } from './binomial.ts';

export const ALPHA = 0.05;
const POWER = 0.8;
const Z_ALPHA = 1.96;
const Z_POWER = 0.8416;

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function verdictFor(p: number, change: number): 'better' | 'worse' | 'inconclusive' {
  if (p >= ALPHA) return 'inconclusive';
  return change > 0 ? 'better' : 'worse';
}

/** The two-sided p of the exact McNemar test. */
export function mcnemar(gained: number, lost: number): number {
  if (Math.abs(gained - lost) <= 1) return 1;
  return 2 * binomialCdf(Math.min(gained, lost), gained + lost, 0.5);
}

/**
 * The two-sided p of the exact sign-flip test on each task's change in passes. With changes of 1 and
 * -1 alone it is McNemar's.
 */
export function signFlip(changes: readonly number[]): number {
  const sizes = changes.map(Math.abs).filter(Boolean);
  const smallerSide = (sum(sizes) - Math.abs(sum(changes))) / 2;
  // The chance of each sum of the sizes that come up positive, as far as it counts towards p.
  const chances = new Float64Array(smallerSide + 1).fill(1, 0, 1);
  for (const size of sizes) {
    for (let at = smallerSide; at >= 0; at -= 1)
      chances[at] = ((chances[at] ?? 0) + (at < size ? 0 : (chances[at - size] ?? 0))) / 2;
  }
  return Math.min(1, 2 * chances.reduce((total, chance) => total + chance));
}

/** With one made-up task gained and one lost, so that no change at all still has a width. */
function adjusted(differences: readonly number[]): { centre: number; error: number } {
  const all = [...differences, 1, -1];
  const centre = sum(all) / all.length;
  return { centre, error: Math.sqrt(sum(all.map((one) => (one - centre) ** 2))) / all.length };
}

/** A 95% interval for the mean of the tasks' differences. For single trials it is Bonett and Price's. */
export function differenceInterval(differences: readonly number[]): [number, number] {
  const { centre, error } = adjusted(differences);
  return [Math.max(-1, centre - Z_ALPHA * error), Math.min(1, centre + Z_ALPHA * error)];
}

/** The chance that McNemar's test finds a gain, where a task is gained or lost with these chances. */
function mcnemarPower(tasks: number, gain: number, loss: number): number {
  const flip = Math.min(1, gain + loss);
  let [power, mostLost] = [0, -1];
  for (let flipped = 1; flipped <= tasks; flipped += 1) {
    const chance = binomialPmf(flipped, tasks, flip);
    if (chance < Number.EPSILON) continue;
    while (2 * binomialCdf(mostLost + 1, flipped, 0.5) < ALPHA) mostLost += 1;
    if (mostLost >= 0) power += chance * binomialCdf(mostLost, flipped, loss / flip);
  }
  return power;
}

const STEPS = 200;

/**
 * The smallest change that McNemar's test finds with 80% power, or null if it would find none. Tasks
 * are taken to flip either way by chance as often as they did against the trend.
 */
export function detectableByMcnemar(tasks: number, gained: number, lost: number): number | null {
  const noise = Math.min(gained, lost) / tasks;
  for (let step = 1; step / STEPS + 2 * noise <= 1; step += 1) {
    if (mcnemarPower(tasks, noise + step / STEPS, noise) >= POWER) return step / STEPS;
  }
  return null;
}

/** The same for the test by task, in the normal approximation. Under six tasks it finds none. */
export function detectableByTask(differences: readonly number[]): number | null {
  const change = (Z_ALPHA + Z_POWER) * adjusted(differences).error;
  return mcnemar(differences.length, 0) < ALPHA && change <= 1 ? change : null;
}

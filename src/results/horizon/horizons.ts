import { groupBy } from '../../util/group-by.ts';
import type { Horizon, Trial } from '../format.ts';
import { estimateHorizon } from './estimate.ts';

export type LevelledTrial = Trial & { level: number };

/** An agent without eyes cannot do this category, so a suite is also given without it. */
const NEEDS_EYES = 'see';

export function hasLevel(trial: Trial): trial is LevelledTrial {
  return trial.level !== undefined;
}

function horizonsOfPool(trials: readonly LevelledTrial[]): Horizon[] {
  const [first] = trials;
  if (!first) return [];
  const { suite, project, fault } = first;
  const whole = { suite, project, fault, category: null, task: null };
  const blind = trials.filter(({ category }) => category !== NEEDS_EYES);
  const isMixed = blind.length > 0 && blind.length < trials.length;
  return [
    { ...whole, ...estimateHorizon(trials) },
    ...(isMixed ? [{ ...whole, without: NEEDS_EYES, ...estimateHorizon(blind) }] : []),
    ...[...groupBy(trials, ({ category }) => category)].flatMap(([category, inCategory]) => [
      { ...whole, category, ...estimateHorizon(inCategory) },
      ...[...groupBy(inCategory, ({ task }) => task)].map(([task, own]) => ({
        ...whole,
        category,
        task,
        ...estimateHorizon(own, { ofTask: true }),
      })),
    ]),
  ];
}

/** For each pool of scored trials with levels: its suite, then each category with its tasks. */
export function horizonsOf(pools: readonly (readonly Trial[])[]): Horizon[] | undefined {
  const horizons = pools.flatMap((pool) => horizonsOfPool(pool.filter(hasLevel)));
  return horizons.length > 0 ? horizons : undefined;
}

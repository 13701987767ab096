import { didYouMean, PruefstandError } from '../../util/errors.ts';
import type { Adapter } from '../descriptor.ts';
import { mind2Web } from './mind2web.ts';
import { visualWebArena } from './visualwebarena.ts';
import { webArena } from './webarena.ts';
import { webVoyager } from './webvoyager.ts';

const ADAPTERS = new Map<string, Adapter>([
  ...[webVoyager, webArena, visualWebArena, mind2Web].map(
    (adapter) => [adapter.name, adapter] as const,
  ),
  ['webarena-verified', webArena],
  ['online-mind2web', mind2Web],
]);

export const BENCHMARKS = [...ADAPTERS.keys()];

export function adapterFor(name: string): Adapter {
  const adapter = ADAPTERS.get(name.toLowerCase());
  if (adapter) return adapter;
  throw new PruefstandError(
    'BAD_OPTION',
    `There is no adapter "${name}".`,
    didYouMean(name, BENCHMARKS),
  );
}

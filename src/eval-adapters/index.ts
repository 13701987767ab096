// Experimental. These adapters describe tasks, and never grade them.
export {
  dryRunMind2Web,
  mind2WebRowToDescriptor,
  parseMind2WebJson,
} from './benchmarks/mind2web.ts';
export {
  dryRunVisualWebArena,
  parseVisualWebArenaJson,
  visualWebArenaRowToDescriptor,
} from './benchmarks/visualwebarena.ts';
export {
  dryRunWebArena,
  parseWebArenaJson,
  webArenaRowToDescriptor,
} from './benchmarks/webarena.ts';
export {
  dryRunWebVoyager,
  EVAL_ADAPTER_VERSION,
  parseWebVoyagerJsonl,
  rowToDescriptor,
} from './benchmarks/webvoyager.ts';
export type { Bundle } from './bundle.ts';
export type { Descriptor, DryRunResult, RawRow, RowOptions } from './descriptor.ts';
export type { DryRunOptions } from './dry-run.ts';
export { AdapterError } from './errors.ts';

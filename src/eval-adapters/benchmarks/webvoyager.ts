import type { Adapter, Descriptor, DryRunResult, RawRow } from '../descriptor.ts';
import { dryRunText, parseRows, type DryRunOptions } from '../dry-run.ts';
import { Fields } from '../fields.ts';

export const EVAL_ADAPTER_VERSION = 'webvoyager-adapter-v1';

export const webVoyager: Adapter = {
  name: 'webvoyager',
  idFields: ['id'],
  toDescriptor: rowToDescriptor,
};

/** @experimental It also takes the rows of the GAIA web subset, and leaves their answers out. */
export function rowToDescriptor(row: RawRow): Descriptor {
  const fields = new Fields(row, webVoyager.idFields);
  return {
    adapter: webVoyager.name,
    schemaVersion: EVAL_ADAPTER_VERSION,
    taskId: fields.id,
    url: fields.text('url', 'web'),
    instruction: fields.text('instruction', 'ques'),
    scoreClaim: null,
  };
}

/** @experimental */
export function parseWebVoyagerJsonl(jsonl: string): RawRow[] {
  return parseRows(webVoyager, jsonl);
}

/** @experimental */
export function dryRunWebVoyager(jsonl: string, options?: DryRunOptions): DryRunResult {
  return dryRunText(webVoyager, jsonl, options);
}

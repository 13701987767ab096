import type { Adapter, Descriptor, DryRunResult, RawRow } from '../descriptor.ts';
import { dryRunText, parseRows, type DryRunOptions } from '../dry-run.ts';
import { Fields } from '../fields.ts';

/** The `schemaVersion` of WebVoyager descriptors. */
export const EVAL_ADAPTER_VERSION = 'webvoyager-adapter-v1';

export const webVoyager: Adapter = {
  name: 'webvoyager',
  idFields: ['id'],
  toDescriptor: rowToDescriptor,
};

/** Describes one row. It also takes the GAIA web subset's, without their answers. @experimental */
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

/** Every row of a WebVoyager file, with all its fields. @experimental */
export function parseWebVoyagerJsonl(jsonl: string): RawRow[] {
  return parseRows(webVoyager, jsonl);
}

/**
 * Describes the tasks of a WebVoyager file. @experimental
 * @example dryRunWebVoyager(readFileSync('WebVoyager_data.jsonl', 'utf8'), { limit: 5 });
 */
export function dryRunWebVoyager(jsonl: string, options?: DryRunOptions): DryRunResult {
  return dryRunText(webVoyager, jsonl, options);
}

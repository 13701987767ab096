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

/**
 * Describes the task of one WebVoyager row.
 * It also takes the rows of the GAIA web subset, and leaves their answers out.
 * @throws {AdapterError} If a field is missing or malformed.
 * @experimental
 */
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

/**
 * The rows of a WebVoyager file, as JSON lines or one array, with all their fields.
 * @throws {AdapterError} If a row is malformed or has no id.
 * @experimental
 */
export function parseWebVoyagerJsonl(jsonl: string): RawRow[] {
  return parseRows(webVoyager, jsonl);
}

/**
 * Describes the tasks in the text of a WebVoyager file. It opens no browser.
 * @example
 * const text = readFileSync('WebVoyager_data.jsonl', 'utf8');
 * const { total, descriptors } = dryRunWebVoyager(text, { limit: 5 });
 * @throws {AdapterError} With the line of the first bad row.
 * @experimental
 */
export function dryRunWebVoyager(jsonl: string, options?: DryRunOptions): DryRunResult {
  return dryRunText(webVoyager, jsonl, options);
}

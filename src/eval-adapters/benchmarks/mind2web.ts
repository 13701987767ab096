import { z } from 'zod';
import type { Adapter, Descriptor, DryRunResult, RawRow, RowOptions } from '../descriptor.ts';
import { dryRunText, parseRows, type DryRunOptions } from '../dry-run.ts';
import { Fields } from '../fields.ts';
import { addressOf } from '../sites.ts';

export const mind2Web: Adapter = {
  name: 'mind2web',
  idFields: ['annotation_id', 'task_id', 'id'],
  toDescriptor: mind2WebRowToDescriptor,
};

/**
 * Describes one row. @experimental
 * In Mind2Web `website` is a label, which `sites` must map. In Online-Mind2Web it is an address.
 */
export function mind2WebRowToDescriptor(row: RawRow, { sites }: RowOptions = {}): Descriptor {
  const fields = new Fields(row, mind2Web.idFields);
  const website = fields.text('website');
  const isAddress = /^https?:\/\//i.test(website);
  const referenceLength = fields.optional('reference_length', z.int());
  return {
    adapter: mind2Web.name,
    schemaVersion: 'mind2web-adapter-v1',
    taskId: fields.id,
    url: addressOf(website, sites) ?? (isAddress ? website : null),
    instruction: fields.text('confirmed_task'),
    ...(!isAddress && { sites: [website] }),
    ...(referenceLength !== undefined && { referenceLength }),
    scoreClaim: null,
  };
}

/** Every row of a Mind2Web file, with all its fields. @experimental */
export function parseMind2WebJson(json: string): RawRow[] {
  return parseRows(mind2Web, json);
}

/**
 * Describes the tasks of a Mind2Web file. @experimental
 * @example dryRunMind2Web(text, { sites: { united: 'https://www.united.com' } });
 */
export function dryRunMind2Web(json: string, options?: DryRunOptions): DryRunResult {
  return dryRunText(mind2Web, json, options);
}

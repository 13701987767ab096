import { z } from 'zod';
import type { Adapter, Descriptor, DryRunResult, RawRow, RowOptions } from '../descriptor.ts';
import { dryRunText, parseRows, type DryRunOptions } from '../dry-run.ts';
import { Fields } from '../fields.ts';
import { sitesIn, withSites } from '../sites.ts';

export const webArena: Adapter = {
  name: 'webarena',
  idFields: ['task_id'],
  toDescriptor: webArenaRowToDescriptor,
};

/**
 * Describes the task of one WebArena row.
 * It takes the rows of the Verified edition too. `sites` fills placeholders such as `__SHOPPING__`.
 * @throws {AdapterError} If a field is missing or malformed.
 * @experimental
 */
export function webArenaRowToDescriptor(row: RawRow, { sites }: RowOptions = {}): Descriptor {
  const fields = new Fields(row, webArena.idFields);
  const tabs =
    fields.optional('start_urls', z.array(z.string().min(1)).min(1)) ??
    fields.text('start_url', 'start_urls').split('|AND|');
  const [url = '', ...furtherTabs] = tabs.map((tab) => withSites(tab.trim(), sites));
  const storageState = fields.optional('storage_state', z.string());
  // Some tasks open a tab on a site that they do not list.
  const listed = fields.optional('sites', z.array(z.string())) ?? [];
  return {
    adapter: webArena.name,
    schemaVersion: 'webarena-adapter-v1',
    taskId: fields.id,
    url,
    instruction: withSites(fields.text('intent'), sites),
    sites: [...new Set([...listed, ...sitesIn(tabs)])],
    ...(furtherTabs.length > 0 && { furtherTabs }),
    ...(storageState && { storageState }),
    viewport: { width: 1280, height: 720 },
    scoreClaim: null,
  };
}

/**
 * The rows of a WebArena file, as JSON lines or one array, with all their fields.
 * @throws {AdapterError} If a row is malformed or has no id.
 * @experimental
 */
export function parseWebArenaJson(json: string): RawRow[] {
  return parseRows(webArena, json);
}

/**
 * Describes the tasks in the text of a WebArena file. It opens no browser.
 * @example
 * dryRunWebArena(text, { sites: { shopping: 'http://localhost:7770' } });
 * @throws {AdapterError} With the line of the first bad row.
 * @experimental
 */
export function dryRunWebArena(json: string, options?: DryRunOptions): DryRunResult {
  return dryRunText(webArena, json, options);
}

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

/** Describes one row. It takes those of the Verified edition too. @experimental */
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

/** Every row of a WebArena file, with all its fields. @experimental */
export function parseWebArenaJson(json: string): RawRow[] {
  return parseRows(webArena, json);
}

/**
 * Describes the tasks of a WebArena file. @experimental
 * @example dryRunWebArena(text, { sites: { shopping: 'http://localhost:7770' } });
 */
export function dryRunWebArena(json: string, options?: DryRunOptions): DryRunResult {
  return dryRunText(webArena, json, options);
}

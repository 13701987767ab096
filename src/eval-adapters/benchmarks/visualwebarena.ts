import path from 'node:path';
import { z } from 'zod';
import type { Adapter, Descriptor, DryRunResult, RawRow, RowOptions } from '../descriptor.ts';
import { dryRunText, parseRows, type DryRunOptions } from '../dry-run.ts';
import { Fields } from '../fields.ts';
import { webArena, webArenaRowToDescriptor } from './webarena.ts';

export const visualWebArena: Adapter = {
  name: 'visualwebarena',
  idFields: webArena.idFields,
  toDescriptor: visualWebArenaRowToDescriptor,
};

const side = z.int().min(1).max(16_384).optional();

/**
 * Describes one row. @experimental
 * Ids begin at 0 in each file, so each gets its file's name, or else its first site's.
 */
export function visualWebArenaRowToDescriptor(row: RawRow, options: RowOptions = {}): Descriptor {
  const shared = webArenaRowToDescriptor(row, options);
  const fields = new Fields(row, visualWebArena.idFields);
  const images = [fields.optional('image', z.union([z.string(), z.array(z.string())])) ?? []]
    .flat()
    .filter(Boolean);
  const { width = 1280, height = 2048 } =
    fields.optional('viewport_size', z.object({ width: side, height: side })) ?? {};
  const source =
    options.file === undefined
      ? shared.sites?.[0]
      : path.basename(options.file).replace(/^test_|\..*/g, '');
  return {
    ...shared,
    adapter: visualWebArena.name,
    schemaVersion: 'visualwebarena-adapter-v1',
    taskId: source ? `${source}-${fields.id}` : fields.id,
    upstreamId: fields.id,
    viewport: { width, height },
    ...(images.length > 0 && { images }),
    scoreClaim: null,
  };
}

/** Every row of a VisualWebArena file, with all its fields. @experimental */
export function parseVisualWebArenaJson(json: string): RawRow[] {
  return parseRows(visualWebArena, json);
}

/**
 * Describes the tasks of a VisualWebArena file. @experimental
 * @example dryRunVisualWebArena(text, { file: 'test_reddit.raw.json' }); // reddit-0, reddit-1, …
 */
export function dryRunVisualWebArena(json: string, options?: DryRunOptions): DryRunResult {
  return dryRunText(visualWebArena, json, options);
}

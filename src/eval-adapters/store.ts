import { existsSync, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { PruefstandError } from '../util/errors.ts';
import { requireWritable, writeJson } from '../util/write-file.ts';
import { readChecked } from '../results/read-checked.ts';
import {
  bundleSchema,
  capturePlanSchema,
  type Bundle,
  type CapturePlan,
  type StoredBundle,
} from './bundle.ts';
import type { Descriptor } from './descriptor.ts';

const PLAN_FILE = 'capture.json';
const BUNDLE_FILE = 'bundle.json';

/** The position makes each name unique, and no id can steer where it leads. */
export function bundleName({ taskId }: Descriptor, position: number): string {
  const slug = taskId
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .slice(0, 60);
  return `${String(position).padStart(4, '0')}-${slug}`;
}

export function bundleFolder(capture: string, name: string): string {
  return path.join(capture, 'bundles', name);
}

export function requireEmptyFolder(
  folder: string,
  remedy = 'Choose another folder with --out.',
): void {
  const found = existsSync(folder) && statSync(folder);
  if (found && (!found.isDirectory() || readdirSync(folder).length > 0))
    throw new PruefstandError('FOLDER_IN_USE', `${folder} is not an empty folder.`, remedy);
  requireWritable(folder);
}

export function writePlan(capture: string, plan: CapturePlan): void {
  writeJson(path.join(capture, PLAN_FILE), plan);
}

export function readCapturePlan(capture: string): CapturePlan {
  const file = path.join(capture, PLAN_FILE);
  if (existsSync(file)) return readChecked(capturePlanSchema, file);
  throw new PruefstandError('BAD_FILE', `${capture} holds no capture: it has no ${PLAN_FILE}.`);
}

export function writeBundle(folder: string, bundle: Bundle): void {
  writeJson(path.join(folder, BUNDLE_FILE), bundle);
}

export function readBundle(folder: string): Bundle | undefined {
  const file = path.join(folder, BUNDLE_FILE);
  return existsSync(file) ? readChecked(bundleSchema, file) : undefined;
}

export interface Captures {
  bundles: (StoredBundle & { name: string })[];
  /** The ids of planned tasks that have no bundle, or only that of an error. */
  lacking: string[];
}

/** The bundles of a capture, or of its shards. Of a task that comes twice, the first counts. */
export function readCaptures(captures: readonly string[]): Captures {
  const tasks = new Map<string, { id: string; stored?: Captures['bundles'][number] }>();
  for (const capture of captures) {
    for (const { name, descriptor } of readCapturePlan(capture).tasks) {
      const key = JSON.stringify([name, descriptor]);
      if (tasks.get(key)?.stored) continue;
      const folder = bundleFolder(capture, name);
      const bundle = readBundle(folder);
      tasks.set(key, {
        id: descriptor.taskId,
        stored: bundle && bundle.status !== 'error' ? { name, bundle, folder } : undefined,
      });
    }
  }
  const all = [...tasks.values()];
  return {
    bundles: all.flatMap(({ stored }) => stored ?? []),
    lacking: all.filter(({ stored }) => !stored).map(({ id }) => id),
  };
}

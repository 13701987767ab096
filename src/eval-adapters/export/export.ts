import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PruefstandError } from '../../util/errors.ts';
import { groupBy } from '../../util/group-by.ts';
import { cut } from '../../util/plain-text.ts';
import type { StoredBundle } from '../bundle.ts';
import { AdapterError } from '../errors.ts';
import { requireEmptyFolder } from '../store.ts';
import { asJson } from './layout.ts';
import { LAYOUTS, type LayoutName } from './layouts.ts';

export interface ExportResult {
  layout: LayoutName;
  exported: { taskId: string; folder: string }[];
  /** Tasks that the evaluator will not find here. */
  leftOut: { taskId: string; reason: string }[];
  notes: { taskId: string; remark: string }[];
  /** Each different one among the bundles. */
  provenance: unknown[];
  scoreClaim: null;
}

const LONGEST_NAME_BYTES = 200;

/** The id as it is, unless it could lead elsewhere, no system could store it, or it is taken. */
function folderFor(wanted: string, taken: Set<string>): string {
  let safe = wanted.replace(/[\p{Cc}/\\:*?"<>|]|^\.|[. ]$/gu, '_');
  while (Buffer.byteLength(safe) > LONGEST_NAME_BYTES)
    safe = cut(safe, 0, Math.min(safe.length - 1, LONGEST_NAME_BYTES));
  // Some file systems ignore case, and the Unicode form.
  const keyOf = (name: string): string => name.normalize('NFC').toLowerCase();
  let name = safe;
  for (let count = 2; taken.has(keyOf(name)); count += 1) name = `${safe}~${count}`;
  taken.add(keyOf(name));
  return name;
}

const SIDE_FILE = 'pruefstand-export.json';

/** An evaluator would take two task sets for one. Local runs have no evaluator. */
function requireOneTaskSet(bundles: readonly StoredBundle[]): void {
  const captured = bundles.filter(({ bundle }) => bundle.descriptor.adapter !== 'pruefstand');
  const [one, other] = groupBy(captured, ({ bundle }) => bundle.provenance.taskSetHash).values();
  if (!one || !other) return;
  throw new PruefstandError(
    'DIFFERENT_RUNS',
    `${one[0].folder} and ${other[0].folder} have different task-set hashes.`,
    'Export each capture, with its shards, by itself.',
  );
}

/** Writes each bundle in an evaluator's layout, and a side file that says what they are. */
export function exportBundles(
  name: LayoutName,
  { bundles, lacking }: { bundles: readonly StoredBundle[]; lacking: readonly string[] },
  out: string,
): ExportResult {
  requireOneTaskSet(bundles);
  requireEmptyFolder(out);
  const layout = LAYOUTS[name];
  const taken = new Set([SIDE_FILE]);
  const result: ExportResult = {
    layout: name,
    exported: [],
    leftOut: lacking.map((taskId) => ({ taskId, reason: 'it was not captured' })),
    notes: [],
    provenance: [
      ...new Map(
        bundles.map(({ bundle }) => [JSON.stringify(bundle.provenance), bundle.provenance]),
      ).values(),
    ],
    scoreClaim: null,
  };

  for (const stored of bundles) {
    const { taskId } = stored.bundle.descriptor;
    const note = (remark: string): void => void result.notes.push({ taskId, remark });
    try {
      const files = layout.filesOf(stored, note);
      const folder = folderFor(layout.prefix + taskId, taken);
      if (folder !== layout.prefix + taskId && name !== 'atif')
        note(`its folder is ${folder}, which the evaluator will not match to the id`);
      for (const [place, content] of Object.entries(files)) {
        mkdirSync(path.dirname(path.join(out, folder, place)), { recursive: true });
        writeFileSync(path.join(out, folder, place), content);
      }
      result.exported.push({ taskId, folder });
    } catch (error) {
      if (!(error instanceof AdapterError)) throw error;
      result.leftOut.push({ taskId, reason: error.message });
    }
  }
  mkdirSync(out, { recursive: true });
  writeFileSync(path.join(out, SIDE_FILE), asJson(result));
  return result;
}

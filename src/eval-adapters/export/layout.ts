import type { BundleStep, StoredBundle } from '../bundle.ts';
import { AdapterError } from '../errors.ts';
import { readImage, type Image } from '../images.ts';

/** One task's files, by their paths in its folder. */
export type Files = Record<string, string | Buffer>;

/** The way in which one evaluator wants its trajectories. */
export interface Layout {
  /** What comes before the id in a task's folder name. */
  prefix: string;
  /** `note` tells the user of anything that the layout cannot hold as it is. */
  filesOf(stored: StoredBundle, note: (remark: string) => void): Files;
}

export function asJson(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`;
}

export function oneLine(text: string): string {
  return text.replace(/[\s\u0085]+/g, ' ').trim();
}

export function describeAction({ type, target, value }: BundleStep['action']): string {
  return oneLine(
    [type, target, value !== undefined && JSON.stringify(value)].filter(Boolean).join(' '),
  );
}

/** A picture from before each step, and one of the end. Where one is lacking, the one before it serves. */
export function screenshotsOf({ bundle: { steps, end }, folder }: StoredBundle): Image[] {
  const names = [...steps, end].map(({ screenshot }) => screenshot);
  const first = names.find(Boolean);
  if (first === undefined) throw new AdapterError('eval.incomplete', 'it has no screenshot');
  return names.map((_, at) => readImage(folder, names.slice(0, at + 1).findLast(Boolean) ?? first));
}

import type { Page } from '@playwright/test';
import type { Box } from '../browser/page/observation.ts';

export interface SnapshotElement {
  /** Its role and name, such as `button "Save"`. */
  label: string;
  /** In the viewport. */
  box: Box;
  isFramed: boolean;
}

export interface Snapshot {
  /** The accessibility tree as YAML, with a `[ref=…]` on each element. */
  text: string;
  elements: Map<string, SnapshotElement>;
}

const LIMIT_MS = 10_000;

/** A line's role, name and marks. The page's own text comes after them, and may look like marks. */
const NODE = /^( *)- '?([\w-]+(?: "(?:[^"\\]|\\.)*")?)((?: \[[^\]]*\])+)/;
const BOX = / \[box=(-?[\d.]+),(-?[\d.]+),([\d.]+),([\d.]+)\]/;

/** One call gives both the text and the boxes, which are taken out of the text unless asked for. */
export async function takeSnapshot(page: Page, { boxes = false } = {}): Promise<Snapshot> {
  const whole = await page.ariaSnapshot({ mode: 'ai', boxes: true, timeout: LIMIT_MS });
  const elements = new Map<string, SnapshotElement>();
  // A box is measured from the edge of its own frame.
  let frames: { depth: number; box: Box }[] = [];
  const lines = whole.split('\n').map((line) => {
    const [head, indent = '', label = '', marks = ''] = NODE.exec(line) ?? [];
    const [mark, ...sides] = BOX.exec(marks) ?? [];
    if (!head || !mark) return line;
    frames = frames.filter(({ depth }) => depth < indent.length);
    const [x = 0, y = 0, width = 0, height = 0] = sides.map(Number);
    const origin = frames.at(-1)?.box ?? { x: 0, y: 0 };
    const box = { x: x + origin.x, y: y + origin.y, width, height };
    const ref = /\[ref=(\w+)\]/.exec(marks)?.[1];
    if (ref) elements.set(ref, { label, box, isFramed: frames.length > 0 });
    if (/^iframe\b/.test(label)) frames.push({ depth: indent.length, box });
    const shown = boxes ? ` [box=${box.x},${box.y},${width},${height}]` : '';
    return head.slice(0, -marks.length) + marks.replace(mark, shown) + line.slice(head.length);
  });
  return { text: lines.join('\n'), elements };
}

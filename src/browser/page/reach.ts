import { holdHandle, type HeldElement, type Handle } from './held-element.ts';
import { hitTest, type Hit, type Point } from './hit-test.ts';

/** Where something lies over a control. */
export interface Cover {
  control: Handle;
  /** The control, or the frame that holds it: whichever is in the same document as the cover. */
  beneath: Handle;
  /** In that document's viewport. */
  point: Point;
}

export type Reach =
  | { state: 'clear'; point: Point; readOnly: boolean }
  | { state: 'covered'; cover: Cover }
  | { state: Exclude<Hit['state'], 'clear' | 'covered'> };

const SCROLL_TIMEOUT_MS = 3000;

/** The element of the frame that holds this one, if any does. */
export async function holderOf(handle: Handle): Promise<Handle | undefined> {
  const frame = await handle.ownerFrame();
  return frame?.parentFrame() ? ((await frame.frameElement()) as Handle) : undefined;
}

/** Hit-tests the control in its own document, then in each one around it. Nothing is scrolled. */
export async function probe(control: HeldElement): Promise<Reach> {
  let point: Point | undefined;
  let readOnly = false;
  for (let beneath: HeldElement | undefined = control; beneath;) {
    const hit: Hit = await beneath
      .evaluate(hitTest, point)
      .catch(() => ({ state: 'replaced' as const }));
    if (!('point' in hit)) return hit;
    point = hit.point;
    readOnly ||= hit.readOnly;
    if (hit.state === 'covered') {
      return {
        state: 'covered',
        cover: { control: await control.handle(), beneath: await beneath.handle(), point },
      };
    }
    // Input reaches another process's frame by the last picture drawn, so let one be drawn.
    if (beneath !== control) await beneath.evaluate(nextPaint);
    const holder: Handle | undefined = hit.framed
      ? await holderOf(await beneath.handle())
      : undefined;
    beneath = holder && holdHandle(holder);
  }
  return { state: 'clear', point: point as Point, readOnly };
}

function nextPaint(): Promise<unknown> {
  return new Promise((painted) => requestAnimationFrame(() => requestAnimationFrame(painted)));
}

/** Scrolls a control into view if it is not, as a person would, and tests whether it is free. */
export async function reach(control: HeldElement): Promise<Reach> {
  const found = await probe(control);
  if (found.state !== 'out-of-view') return found;
  await control.scrollIntoView(SCROLL_TIMEOUT_MS).catch(() => undefined);
  const scrolled = await probe(control);
  if (scrolled.state !== 'out-of-view') return scrolled;
  await control.evaluate((element) => {
    const surface = (element as HTMLInputElement).labels?.[0] ?? element;
    surface.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
  });
  return probe(control);
}

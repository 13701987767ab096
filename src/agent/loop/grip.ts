import type { ElementHandle, JSHandle, Locator, Page } from '@playwright/test';
import type { Box, PageNode } from './observation.ts';

export type Handle = ElementHandle<Element>;

/** A hold on the very element that was seen. A locator would wait and look again, which is recovery. */
export interface Grip {
  evaluate<Result, Argument = undefined>(
    inPage: (element: Element, argument: Argument) => Result | Promise<Result>,
    argument?: Argument,
  ): Promise<Result>;
  /** Only while the look that found the element is the latest. */
  scrollIntoView(timeout: number): Promise<void>;
  handle(): Promise<Handle>;
}

type Holder = [element: Element];

export async function handleOf(page: Page, node: PageNode): Promise<Handle | undefined> {
  if (node.ref === undefined) return undefined;
  const handles = await page
    .getByRef(node.ref)
    .elementHandles()
    .catch(() => []);
  return handles[0] as Handle | undefined;
}

export function gripOn(handle: Handle): Grip {
  return {
    evaluate: (inPage, argument) => handle.evaluate(inPage as never, argument),
    scrollIntoView: (timeout) => handle.scrollIntoViewIfNeeded({ timeout }),
    handle: () => Promise.resolve(handle),
  };
}

/** Runs in the page: the innermost control that has this box, if one has. */
function holdControlAt(box: Box): Partial<Holder> {
  const controls = document.querySelectorAll('a, button, input, select, textarea, summary, [role]');
  const found = [...controls].findLast((control) => {
    const own = control.getBoundingClientRect();
    return (['x', 'y', 'width', 'height'] as const).every(
      (side) => Math.abs(own[side] - box[side]) <= 1,
    );
  });
  return [found];
}

function placeInDocument([element]: Partial<Holder>): number {
  return [...document.querySelectorAll('*')].indexOf(element as Element) + 1;
}

function gripThrough(holder: JSHandle<Holder>, seen: Locator): Grip {
  let handle: Promise<Handle> | undefined;
  return {
    evaluate(inPage, argument) {
      const body = `return (${inPage.toString()})(element, argument)`;
      // eslint-disable-next-line @typescript-eslint/no-implied-eval -- Only its text is used, in the page.
      const sent = new Function('[element]', 'argument', body);
      return holder.evaluate(sent as never, argument);
    },
    scrollIntoView: (timeout) => seen.scrollIntoViewIfNeeded({ timeout }),
    handle: () => (handle ??= holder.getProperty('0') as Promise<Handle>),
  };
}

/**
 * An element handle makes Playwright load a large script into each page, and a handle on an array
 * does not. The box only suggests the element: Playwright then confirms that the ref is that one.
 */
async function lightGrip(page: Page, { ref, facts: { box } }: PageNode): Promise<Grip | undefined> {
  if (ref === undefined || !box) return undefined;
  const holder = await page.evaluateHandle(holdControlAt, box);
  const place = await holder.evaluate(placeInDocument);
  const seen = page.getByRef(ref);
  const isIt = place > 0 && (await seen.and(page.locator(`xpath=(//*)[${place}]`)).count()) === 1;
  return isIt ? gripThrough(holder as JSHandle<Holder>, seen) : undefined;
}

/** For a node of the latest look. Undefined if its element has left the page. */
export async function gripOf(page: Page, node: PageNode): Promise<Grip | undefined> {
  const framed = node.ancestors().some(({ role }) => role === 'iframe');
  const light = framed ? undefined : await lightGrip(page, node).catch(() => undefined);
  if (light) return light;
  const handle = await handleOf(page, node);
  return handle && gripOn(handle);
}

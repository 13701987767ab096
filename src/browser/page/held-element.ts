import type { ElementHandle, JSHandle, Locator, Page } from '@playwright/test';
import type { Box, PageNode } from './observation.ts';

export type Handle = ElementHandle<Element>;

/** The very element that was seen. A locator would wait and look again, which is recovery. */
export interface HeldElement {
  evaluate<Result, Argument = undefined>(
    inPage: (element: Element, argument: Argument) => Result | Promise<Result>,
    argument?: Argument,
  ): Promise<Result>;
  /** Only while the look that found the element is the latest. */
  scrollIntoView(timeout: number): Promise<void>;
  handle(): Promise<Handle>;
}

/** The elements that are held in one document. */
type HeldList = JSHandle<Element[]>;

export async function handleOf(
  page: Page,
  node: Pick<PageNode, 'ref'>,
): Promise<Handle | undefined> {
  if (node.ref === undefined) return undefined;
  const handles = await page
    .getByRef(node.ref)
    .elementHandles()
    .catch(() => []);
  return handles[0] as Handle | undefined;
}

export function holdHandle(handle: Handle): HeldElement {
  return {
    evaluate: (inPage, argument) => handle.evaluate(inPage as never, argument),
    scrollIntoView: (timeout) => handle.scrollIntoViewIfNeeded({ timeout }),
    handle: () => Promise.resolve(handle),
  };
}

/** Runs in the page: puts the innermost control that has this box into the list, if one has. */
function addControlAt(list: Element[], box: Box): { slot: number; place: number } | undefined {
  const controls = document.querySelectorAll('a, button, input, select, textarea, summary, [role]');
  const found = [...controls].findLast((control) => {
    const own = control.getBoundingClientRect();
    return (['x', 'y', 'width', 'height'] as const).every(
      (side) => Math.abs(own[side] - box[side]) <= 1,
    );
  });
  if (!found) return undefined;
  return {
    slot: list.push(found) - 1,
    place: [...document.querySelectorAll('*')].indexOf(found) + 1,
  };
}

const heldByPage = new WeakMap<Page, HeldList>();

async function heldIn(page: Page): Promise<HeldList> {
  let list = heldByPage.get(page);
  if (!list) {
    list = await page.evaluateHandle((): Element[] => []);
    heldByPage.set(page, list);
    page.once('framenavigated', () => heldByPage.delete(page));
  }
  return list;
}

function holdInList(list: HeldList, slot: number, seen: Locator): HeldElement {
  let handle: Promise<Handle> | undefined;
  return {
    evaluate(inPage, argument) {
      const body = `return (${inPage.toString()})(list[${slot}], argument)`;
      // eslint-disable-next-line @typescript-eslint/no-implied-eval -- Only its text is used, in the page.
      const sent = new Function('list', 'argument', body);
      return list.evaluate(sent as never, argument);
    },
    scrollIntoView: (timeout) => seen.scrollIntoViewIfNeeded({ timeout }),
    handle: () => (handle ??= list.getProperty(String(slot)) as Promise<Handle>),
  };
}

/**
 * An element handle makes Playwright load a large script into each page, and a handle on an array
 * does not. The box only suggests the element: Playwright then confirms that the ref is that one.
 */
async function holdLightly(page: Page, ref: string, box: Box): Promise<HeldElement | undefined> {
  const list = await heldIn(page);
  const held = await list.evaluate(addControlAt, box);
  if (!held) return undefined;
  const seen = page.getByRef(ref);
  const isIt = (await seen.and(page.locator(`xpath=(//*)[${held.place}]`)).count()) === 1;
  return isIt ? holdInList(list, held.slot, seen) : undefined;
}

/** For a ref of the latest look. Its box, if it lies in the top frame, makes that quicker. */
export async function holdRef(
  page: Page,
  ref: string,
  box?: Box,
): Promise<HeldElement | undefined> {
  const light = box && (await holdLightly(page, ref, box).catch(() => undefined));
  if (light) return light;
  const handle = await handleOf(page, { ref });
  return handle && holdHandle(handle);
}

/** For a node of the latest look. Undefined if its element has left the page. */
export async function holdNode(page: Page, node: PageNode): Promise<HeldElement | undefined> {
  if (node.ref === undefined) return undefined;
  const framed = node.ancestors().some(({ role }) => role === 'iframe');
  return holdRef(page, node.ref, framed ? undefined : node.facts.box);
}

import type { Frame, Page } from '@playwright/test';
import { ground } from '../browser/page/ground.ts';
import {
  holdHandle,
  holdNode,
  holdRef,
  type Handle,
  type HeldElement,
} from '../browser/page/held-element.ts';
import type { Point } from '../browser/page/hit-test.ts';
import { toObservation, type SnapshotNode } from '../browser/page/observation.ts';
import { reach } from '../browser/page/reach.ts';
import { describeTarget, type Target } from '../steps/step.ts';
import type { Place } from './action.ts';
import type { Snapshot } from './snapshot.ts';

const OBSTACLES = {
  covered: 'is covered by something else',
  disabled: 'is disabled',
  replaced: 'has left the page',
  'out-of-view': 'cannot be scrolled into view',
};

/** Runs in the page. */
function innermostAt({ x, y }: Point): Element | null {
  let found = document.elementFromPoint(x, y);
  for (let deeper; (deeper = found?.shadowRoot?.elementFromPoint(x, y)) && deeper !== found;)
    found = deeper;
  return found?.closest('label')?.control ?? found;
}

/** Runs in the page. */
export function focusedElement(): Element | null {
  let focused = document.activeElement;
  while (focused?.shadowRoot?.activeElement) focused = focused.shadowRoot.activeElement;
  return focused;
}

/** The element at a pixel, or else the one that has the focus, through any frames. */
export async function innermost(frame: Frame, point?: Point): Promise<Handle> {
  const origin = frame.parentFrame() && (await (await frame.frameElement()).boundingBox());
  const own = point && { x: point.x - (origin?.x ?? 0), y: point.y - (origin?.y ?? 0) };
  const found = await (own
    ? frame.evaluateHandle(innermostAt, own)
    : frame.evaluateHandle(focusedElement));
  const element = found.asElement();
  if (!element) throw new Error('there is no element there');
  const inner = await element.contentFrame();
  return inner ? innermost(inner, point) : element;
}

/** Finds what an action names in one tab. It never waits and never looks again. */
export class Elements {
  readonly #page: Page;
  readonly #snapshot: Snapshot | undefined;

  constructor(page: Page, snapshot?: Snapshot) {
    this.#page = page;
    this.#snapshot = snapshot;
  }

  describe({ ref, target, x, y }: Place): string | undefined {
    if (ref !== undefined) return this.#snapshot?.elements.get(ref)?.label ?? ref;
    if (target) return describeTarget(target);
    return x === undefined || y === undefined ? undefined : `(${Math.round(x)}, ${Math.round(y)})`;
  }

  /** With no place, it is the element that has the focus. */
  async hold(place: Place): Promise<HeldElement> {
    const { ref, target } = place;
    if (target && ref === undefined) return this.#ground(target);
    if (ref === undefined)
      return holdHandle(await innermost(this.#page.mainFrame(), this.#pixel(place)));
    const seen = this.#snapshot?.elements.get(ref);
    if (!seen) throw new Error(`the latest snapshot has no ref ${ref}`);
    const held = await holdRef(this.#page, ref, seen.isFramed ? undefined : seen.box);
    if (!held) throw new Error(`${seen.label} ${OBSTACLES.replaced}`);
    return held;
  }

  /** The element, scrolled into view as a person would, and free for the pointer. */
  async control(place: Place): Promise<{ held: HeldElement; point: Point; readOnly: boolean }> {
    const held = await this.hold(place);
    const found = await reach(held);
    if (found.state === 'clear') return { held, ...found };
    throw new Error(`${this.describe(place) ?? 'the element'} ${OBSTACLES[found.state]}`);
  }

  /** Where the pointer must go. Undefined if the action names no place. */
  async point(place: Place): Promise<Point | undefined> {
    return (place.ref ?? place.target) ? (await this.control(place)).point : this.#pixel(place);
  }

  #pixel({ x, y }: Place): Point | undefined {
    if (x === undefined && y === undefined) return undefined;
    if (x === undefined || y === undefined) throw new Error('a pixel needs both x and y');
    const { width, height } = this.#page.viewportSize() ?? { width: Infinity, height: Infinity };
    if (x >= 0 && y >= 0 && x <= width && y <= height) return { x, y };
    throw new Error(`(${x}, ${y}) is outside the viewport of ${width} × ${height}`);
  }

  async #ground(target: Target): Promise<HeldElement> {
    const nodes: unknown = await this.#page.ariaSnapshotJSON({ mode: 'ai', boxes: true });
    const [node, ...others] = ground(target, toObservation('', 0, nodes as SnapshotNode[]).root);
    const words = describeTarget(target);
    if (others.length > 0) throw new Error(`${others.length + 1} controls fit ${words}`);
    const held = node && (await holdNode(this.#page, node));
    if (!held) throw new Error(`there is no ${words}`);
    return held;
  }
}

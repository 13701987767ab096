import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Point } from '../browser/page/hit-test.ts';
import { reach } from '../browser/page/reach.ts';
import { scrollAround } from '../browser/page/scroll.ts';
import type { ActionOf } from './action.ts';
import type { Elements } from './elements.ts';
import { holdingKeys } from './keyboard.ts';

export type PointerAction = ActionOf<
  'click' | 'download' | 'hover' | 'mouseDown' | 'mouseUp' | 'drag' | 'scroll'
>;

const DRAG_MOVES = 12;
/** A hand rests before it lets go, and a sortable list ignores moves while it rearranges. */
const DRAG_REST_MS = 100;
const DRAG_NUDGES = 4;

/** The mouse, and where it is. */
export class Pointer {
  at: Point = { x: 0, y: 0 };

  perform(action: PointerAction, page: Page, elements: Elements): Promise<void> {
    return holdingKeys(page, action.modifiers, async () => {
      if (action.action === 'scroll') return this.#scroll(action, page, elements);
      if (action.action === 'drag') return this.#drag(action, page, elements);
      const { mouse } = page;
      const { button } = action;
      const { x, y } = (this.at = (await elements.point(action)) ?? this.at);
      if (action.action === 'download') return mouse.click(x, y);
      if (action.action === 'click')
        return mouse.click(x, y, { button, clickCount: action.count ?? (action.double ? 2 : 1) });
      await mouse.move(x, y);
      if (action.action === 'mouseDown') await mouse.down({ button });
      if (action.action === 'mouseUp') await mouse.up({ button });
    });
  }

  async #scroll(action: ActionOf<'scroll'>, page: Page, elements: Elements): Promise<void> {
    const { by } = action;
    if (action.ref ?? action.target)
      return (await elements.hold(action)).evaluate(scrollAround, by);
    const { x, y } = (this.at = (await elements.point(action)) ?? this.at);
    await page.mouse.move(x, y);
    await page.mouse.wheel(by?.x ?? 0, by ? (by.y ?? 0) : (page.viewportSize()?.height ?? 0));
  }

  async #drag(action: ActionOf<'drag'>, { mouse }: Page, elements: Elements): Promise<void> {
    const source = (action.ref ?? action.target) && (await elements.control(action));
    const to = await elements.point({
      ref: action.toRef,
      target: action.to,
      x: action.toX,
      y: action.toY,
    });
    if (!to) throw new Error('a drag needs toRef, or toX and toY');
    // Bringing the destination into view may have moved the source.
    const moved = source && (await reach(source.held));
    if (moved && moved.state !== 'clear')
      throw new Error('both ends of a drag must fit on the screen');
    const from = moved ? moved.point : ((await elements.point(action)) ?? this.at);
    const { via = [] } = action;
    await mouse.move(from.x, from.y);
    await mouse.down();
    for (const { x, y } of [...via, (this.at = to)])
      await mouse.move(x, y, { steps: Math.ceil(DRAG_MOVES / (via.length + 1)) });
    for (let nudge = 1; nudge <= DRAG_NUDGES; nudge += 1) {
      await pause(DRAG_REST_MS);
      await mouse.move(to.x + (nudge % 2), to.y);
    }
    await mouse.up();
  }
}

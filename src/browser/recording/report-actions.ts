import type { CDPSession } from '@playwright/test';
import type { TrajectoryEvent } from '../../results/format.ts';
import { sharesOf, type MarkedBox } from './marks.ts';

export type Action = NonNullable<TrajectoryEvent['action']>;

/** An action with its target's box, or with neither, a scroll. */
export interface Report {
  action?: Action;
  box?: MarkedBox;
}

interface Sent extends Report {
  viewport?: { width: number; height: number };
}

const WORLD = 'recorder';

/** Runs in a world of its own in each frame, where neither the page nor the agent sees it. */
function reportActions(binding: string): void {
  const report = (window as unknown as Record<string, (text: string) => void>)[binding];
  const send = (sent: Sent): void => report?.(JSON.stringify(sent));
  const place = (element: Element): Sent => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const box = { x, y, width, height };
    for (let view: Window = window; view !== view.parent; view = view.parent) {
      // A frame of another origin cannot know where it lies.
      if (!view.frameElement) return {};
      const frame = view.frameElement.getBoundingClientRect();
      [box.x, box.y] = [box.x + frame.x, box.y + frame.y];
    }
    return { box, viewport: { width: top?.innerWidth ?? 0, height: top?.innerHeight ?? 0 } };
  };
  // A scroll's own event comes a frame late, which may be after the action that it was for.
  let scrolledTo = '0,0';
  const noteScroll = (isInside = false): void => {
    const now = `${scrollX},${scrollY}`;
    if (isInside || now !== scrolledTo) send({});
    scrolledTo = now;
  };
  addEventListener('scroll', ({ target }) => noteScroll(target !== document), true);
  const describe = (element: HTMLInputElement): string => {
    const words = element.ariaLabel ?? element.labels?.[0]?.innerText ?? element.innerText;
    const kind = element.localName === 'a' ? 'link' : element.localName;
    return `${kind} ${JSON.stringify((words || element.name || '').trim().match(/^.{0,60}/su)?.[0])}`;
  };
  const on = (
    type: string,
    tell: (event: Event, element: HTMLInputElement) => Action | false,
    controls = '*',
  ): void => {
    const listener = (event: Event): void => {
      const path = event.composedPath().filter((part) => part instanceof Element);
      const element = path.find((part) => part.matches(controls)) ?? path[0];
      const action = element && tell(event, element as HTMLInputElement);
      if (!action) return;
      noteScroll();
      send({ action, ...(element !== document.body && place(element)) });
    };
    addEventListener(type, listener, true);
  };
  on(
    'click',
    (_event, element) => ({ type: 'click', target: describe(element) }),
    'a, button, input, select, summary, [role]',
  );
  on('input', (_event, field) => {
    if (field.matches('[type=checkbox], [type=radio]')) return false;
    const value = field.type === 'password' ? '•••' : (field.value ?? field.innerText);
    return {
      type: field.matches('select') ? 'select' : 'fill',
      target: describe(field),
      value: value.match(/^.{0,2000}/su)?.[0],
    };
  });
  on('keydown', (event) => {
    const { key } = event as KeyboardEvent;
    return ['Enter', 'Escape'].includes(key) && { type: 'press', value: key };
  });
}

/** Hears of each click, entry and scroll in a page, whoever makes it. */
export async function watchActions(
  session: CDPSession,
  onReport: (report: Report) => void,
): Promise<void> {
  session.on('Runtime.bindingCalled', ({ name, payload }) => {
    if (name !== WORLD) return;
    const { action, box, viewport } = JSON.parse(payload) as Sent;
    onReport({ action, box: box && viewport && sharesOf(box, viewport) });
  });
  await Promise.all([
    session.send('Page.enable'),
    session.send('Runtime.enable'),
    session.send('Runtime.addBinding', { name: WORLD, executionContextName: WORLD }),
    session.send('Page.addScriptToEvaluateOnNewDocument', {
      source: `(${reportActions.toString()})('${WORLD}')`,
      worldName: WORLD,
      runImmediately: true,
    }),
  ]);
}

export interface Point {
  x: number;
  y: number;
}

export type Hit =
  | { state: 'clear' | 'covered'; point: Point; framed: boolean; readOnly: boolean }
  | { state: 'replaced' | 'disabled' | 'out-of-view' };

/**
 * Runs in the page: would a pointer reach this element? For a frame's element, `inner` is the
 * point inside the frame. It can use nothing from outside its own body.
 */
export async function hitTest(element: Element, inner?: Point): Promise<Hit> {
  const chainOf = (start: Element | null): Element[] => {
    const chain: Element[] = [];
    for (let at = start; at;) {
      chain.push(at);
      const { parentNode } = at;
      at =
        at.assignedSlot ?? (parentNode instanceof ShadowRoot ? parentNode.host : at.parentElement);
    }
    return chain;
  };

  const moving = chainOf(element)
    .flatMap((link) => link.getAnimations())
    .filter(({ playState, effect }) => {
      const end = Number(effect?.getComputedTiming().endTime);
      return playState === 'running' && end <= 2000;
    });
  await Promise.allSettled(moving.map((animation) => animation.finished));

  if (!element.isConnected) return { state: 'replaced' };
  if (element.matches(':disabled, [aria-disabled=true]')) return { state: 'disabled' };

  // A styled checkbox or file field is often out of sight, and is worked through its label.
  const labels = [...((element as HTMLInputElement).labels ?? [])];
  const own = element.getBoundingClientRect();
  const tucked = own.width < 4 || own.height < 4 || own.right + scrollX < 0;
  const surface = (tucked ? labels[0] : undefined) ?? element;
  const box = [...surface.getClientRects()].find(({ width, height }) => width > 0 && height > 0);
  if (!box) return { state: 'out-of-view' };

  const style = getComputedStyle(element);
  const middle = (from: number, to: number, limit: number): number =>
    to - from > limit ? (Math.max(from, 0) + Math.min(to, limit)) / 2 : (from + to) / 2;
  const point = inner
    ? {
        x: box.x + element.clientLeft + parseFloat(style.paddingLeft) + inner.x,
        y: box.y + element.clientTop + parseFloat(style.paddingTop) + inner.y,
      }
    : { x: middle(box.left, box.right, innerWidth), y: middle(box.top, box.bottom, innerHeight) };

  let top = document.elementFromPoint(point.x, point.y);
  if (!top) return { state: 'out-of-view' };
  while (top.shadowRoot) {
    const deeper: Element | null = top.shadowRoot.elementFromPoint(point.x, point.y);
    if (!deeper || deeper === top) break;
    top = deeper;
  }
  const facts = {
    point,
    framed: window !== window.parent,
    readOnly: element.matches('[readonly]'),
  };
  const struck = chainOf(top);
  if ([element, ...labels].some((part) => struck.includes(part)))
    return { state: 'clear', ...facts };
  // Text that a host passes into a slot is struck as the host.
  const slots = [...element.querySelectorAll('slot')];
  if (slots.some((slot) => slot.assignedNodes().some((node) => node.parentNode === top))) {
    return { state: 'clear', ...facts };
  }

  const clipped = chainOf(surface).some((link) => {
    if (link === document.body || link === document.documentElement) return false;
    const { left, right, top: upper, bottom } = link.getBoundingClientRect();
    const outside = point.x < left || point.x > right || point.y < upper || point.y > bottom;
    return outside && getComputedStyle(link).overflow !== 'visible';
  });
  return clipped ? { state: 'out-of-view' } : { state: 'covered', ...facts };
}

import type { Point } from '../../../browser/page/hit-test.ts';

export interface LayerQuestion {
  /** The covered element. */
  beneath: Element;
  /** Where it is covered. */
  point: Point;
}

/**
 * Runs in the page: is this element part of what covers `beneath`, or drawn on top of that?
 * If so, gives the text of its layer. It can use nothing from outside its own body.
 */
export function textOfCoveringLayer(
  element: Element,
  { beneath, point }: LayerQuestion,
): string | undefined {
  const chainOf = (start: Element | null): Element[] => {
    if (!start) return [];
    const { assignedSlot, parentNode, parentElement } = start;
    const outer =
      assignedSlot ?? (parentNode instanceof ShadowRoot ? parentNode.host : parentElement);
    return [start, ...chainOf(outer)];
  };
  const page = chainOf(beneath);
  const layerOf = (start: Element | null): Element | undefined =>
    chainOf(start).findLast((link) => {
      const { position, pointerEvents } = getComputedStyle(link);
      const floats = ['fixed', 'sticky', 'absolute'].includes(position) && pointerEvents !== 'none';
      return floats && !page.includes(link);
    });

  const own = layerOf(element);
  if (!own) return undefined;
  let top = document.elementFromPoint(point.x, point.y);
  while (top?.shadowRoot) {
    const deeper = top.shadowRoot.elementFromPoint(point.x, point.y);
    if (!deeper || deeper === top) break;
    top = deeper;
  }
  const cover = layerOf(top);

  // A backdrop is often a sibling of its dialog, and a native one has no element at all.
  const box = element.getBoundingClientRect();
  const area = cover && !cover.matches(':modal') ? cover.getBoundingClientRect() : undefined;
  const onCover =
    !area ||
    (box.left < area.right &&
      box.right > area.left &&
      box.top < area.bottom &&
      box.bottom > area.top);
  return own === cover || onCover ? (own as HTMLElement).innerText : undefined;
}

/**
 * Runs in the page: where a click closes a cover that has no exit of its own. A toast closes when it
 * is clicked, and a field's pop-up when the page beside it is.
 */
export function pointThatCloses(beneath: Element, point: Point): Point | undefined {
  const CONTROLS =
    'a, button, input, select, textarea, label, summary, iframe, [onclick], [tabindex]';
  const top = document.elementFromPoint(point.x, point.y);
  if (top?.closest('[aria-live], [role=alert], [role=status]'))
    return top.closest(CONTROLS) ? undefined : point;
  // Only the page's own containers are known to do nothing.
  for (const x of [4, innerWidth - 24])
    for (let y = 4; y < innerHeight; y += 40)
      if (document.elementFromPoint(x, y)?.matches('html, body, main') && beneath.isConnected)
        return { x, y };
  return undefined;
}

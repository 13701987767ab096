/** Runs in the page: scrolls the box around an element by so much, or else brings the element to the middle. */
export function scrollAround(element: Element, by?: { x?: number; y?: number }): void {
  if (!by) {
    element.scrollIntoView({ block: 'center', inline: 'center', behavior: 'instant' });
    return;
  }
  const scrolls = (box: Element): boolean =>
    /auto|scroll/.test(getComputedStyle(box).overflow) &&
    (by.x ? box.scrollWidth > box.clientWidth : box.scrollHeight > box.clientHeight);
  let box: Element | null = element;
  while (box && !scrolls(box)) box = box.parentElement;
  (box ?? window).scrollBy({ left: by.x, top: by.y, behavior: 'instant' });
}

import type { Mark } from '../../results/format.ts';

export type MarkedBox = Omit<Mark, 'screenshot'>;

/** A box in shares of the viewport. Undefined if its middle lies outside. */
export function sharesOf(
  { x, y, width, height }: MarkedBox,
  viewport: { width: number; height: number },
): MarkedBox | undefined {
  const across = (pixels: number): number => Number((pixels / viewport.width).toFixed(4));
  const down = (pixels: number): number => Number((pixels / viewport.height).toFixed(4));
  const isInside = [across(x + width / 2), down(y + height / 2)].every(
    (share) => share >= 0 && share <= 1,
  );
  return isInside
    ? { x: across(x), y: down(y), width: across(width), height: down(height) }
    : undefined;
}

/** Knows which screenshot shows the page as it lies now, so that no target is marked on another. */
export class Marks {
  #moves = 0;
  #current: string | undefined;
  #unmarked: { event: { mark?: Mark }; box: MarkedBox }[] = [];

  /** The page has scrolled, or another has come. */
  moved(): void {
    this.#moves += 1;
    this.#current = undefined;
    this.#unmarked = [];
  }

  /** Marks the box on the current screenshot, or else on the next one, unless the page moves first. */
  mark(event: { mark?: Mark }, box: MarkedBox): void {
    if (this.#current) event.mark = { screenshot: this.#current, ...box };
    else this.#unmarked.push({ event, box });
  }

  /** Runs `take`, which says whether it has written the screenshot. */
  async picture(screenshot: string, take: () => Promise<boolean>): Promise<boolean> {
    const moves = this.#moves;
    const isTaken = await take();
    if (!isTaken || moves !== this.#moves) return isTaken;
    this.#current = screenshot;
    for (const { event, box } of this.#unmarked.splice(0)) this.mark(event, box);
    return true;
  }
}

import { SCAN, type Point } from '../../../../fixtures-server/sites/payroll/state.ts';

const BUCKET = 8;
const ACROSS = SCAN.width / BUCKET;
const DOWN = SCAN.height / BUCKET;

export interface Disc extends Point {
  radius: number;
}

export function isWithin(a: Point, b: Point, reach: number): boolean {
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) < reach * reach;
}

export function isInAny(x: number, y: number, discs: Disc[]): boolean {
  for (const disc of discs)
    if ((disc.x - x) ** 2 + (disc.y - y) ** 2 < disc.radius ** 2) return true;
  return false;
}

/** Finds the things that may reach a point, without looking at the others. */
export class Buckets<Item extends Point> {
  readonly #buckets = new Array<Item[] | undefined>(ACROSS * DOWN);

  at(x: number, y: number): Item[] {
    return (this.#buckets[Math.floor(x / BUCKET) * DOWN + Math.floor(y / BUCKET)] ??= []);
  }

  around({ x, y }: Point, reach: number): Item[][] {
    const found = [];
    const first = (middle: number): number => Math.floor((middle - reach) / BUCKET) * BUCKET;
    for (let left = first(x); left <= x + reach; left += BUCKET)
      for (let top = first(y); top <= y + reach; top += BUCKET) found.push(this.at(left, top));
    return found;
  }

  add(item: Item, reach: number): void {
    for (const bucket of this.around(item, reach)) bucket.push(item);
  }
}

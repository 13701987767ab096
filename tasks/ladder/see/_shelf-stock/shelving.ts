import {
  BOX,
  EDGE,
  SHELF_PITCH,
  type Box,
  type Rack,
} from '../../../../fixtures-server/sites/stockroom/rack.ts';
import type { Random } from '../../../../src/task/index.ts';
import type { Lot } from './goods.ts';

/** The width that a stack has to itself. */
export const SLOT = 68;

const MOST_SHELVES = 9;

/** A part of the rack. */
export interface Extent {
  shelves: number;
  slots: number;
}

type Loose = Pick<Box, 'label' | 'left'>;

function cut<Item>(items: readonly Item[], nextLength: () => number): Item[][] {
  const rest = [...items];
  const parts: Item[][] = [];
  while (rest.length > 0) parts.push(rest.splice(0, nextLength()));
  return parts;
}

function boxesOf({ label, sealed, left }: Lot): Loose[] {
  return [{ label, left }, ...Array.from({ length: sealed }, () => ({ label }))];
}

/** Look-alikes stand mixed, in stretches that recur along the rack, so one stretch resembles another. */
function drawStacks(random: Random, families: Lot[][], level: number): Loose[][] {
  const stretches = families.flatMap((family) => {
    const runs = cut(family.flatMap(boxesOf), () => random.int(1, level < 3 ? 4 : 3));
    return cut(random.shuffle(runs).flat(), () => random.int(5, 14));
  });
  // The more even the stacks, the less their outline tells where two photos meet.
  const heights = [
    [1, 2],
    [1, 2, 3],
    [2, 3, 3],
  ][level - 1] ?? [3];
  return cut(random.shuffle(stretches).flat(), () => random.pick(heights));
}

/** A rack without tags, which is wider than `view` and at least as high. */
export function fillRack(random: Random, families: Lot[][], level: number, view: Extent): Rack {
  const stacks = drawStacks(random, families, level);
  const roughly = Math.round(Math.sqrt(stacks.length / 3));
  const shelves = Math.min(MOST_SHELVES, Math.max(view.shelves, roughly));
  const slots = Math.max(view.slots + 1, Math.ceil(stacks.length / shelves));
  while (stacks.length < shelves * slots) stacks.splice(random.int(0, stacks.length), 0, []);

  const boxes = cut(stacks, () => slots).flatMap((row, shelf) => {
    // Stacks of different shelves do not line up, so there is no grid to count by.
    const indent = random.int(8, SLOT - 4);
    const board = (shelf + 1) * SHELF_PITCH - EDGE;
    return row.flatMap((stack, slot) =>
      stack.map((box, tier) => ({
        ...box,
        // Never an opened one: it would spill, and its number could be misread.
        isUpsideDown: level >= 4 && box.left === undefined && random.int(1, 4) === 1,
        x: indent + slot * SLOT + random.int(-2, 2),
        y: board - (tier + 1) * BOX.height,
      })),
    );
  });
  return { width: (slots + 1) * SLOT, shelves, boxes, tags: [] };
}

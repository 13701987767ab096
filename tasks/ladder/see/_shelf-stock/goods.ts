import {
  BARS,
  COLOURS,
  DRIVE_NAMES,
  PACKS,
  THREADS,
  type Label,
} from '../../../../fixtures-server/sites/stockroom/labels.ts';
import { atLevel, type Random } from '../../../../src/task/index.ts';

/** All boxes of one article. */
export interface Lot {
  label: Label;
  sealed: number;
  /** The pieces in its one opened box. They keep the count from being guessed. */
  left: number;
  isOnSheet: boolean;
}

/** Drives that resemble each other: the polygons, and the stars. */
const DRIVE_GROUPS = [DRIVE_NAMES.slice(0, 3), DRIVE_NAMES.slice(3)];

function stepsBetween(one: Label, other: Label): number {
  const corners = DRIVE_NAMES.indexOf(one.drive) - DRIVE_NAMES.indexOf(other.drive);
  return Math.abs(corners) + Math.abs(one.bars - other.bars);
}

/** Each label is one bar or one corner away from an earlier one. */
function drawLookAlikes(random: Random, all: Label[], count: number): Label[] {
  const family = [random.pick(all)];
  while (family.length < count) {
    const close = all.filter(
      (label) =>
        !family.includes(label) && family.some((other) => stepsBetween(label, other) === 1),
    );
    family.push(random.pick(close));
  }
  return family;
}

/** The rack's goods, in families of up to as many look-alikes as the level's number. */
export function drawFamilies(random: Random, level: number): Lot[][] {
  const listed = atLevel(level, 3);
  const articles = listed + (level < 3 ? level - 1 : Math.floor(listed * 0.6));
  const count = Math.ceil(articles / level);
  // Few colours, so that families resemble each other too.
  const colours = random.sample(COLOURS, Math.min(COLOURS.length, Math.ceil(count / 3)));
  const ranges = colours.flatMap((colour) =>
    THREADS.flatMap((thread) =>
      DRIVE_GROUPS.map((drives) =>
        drives.flatMap((drive) => BARS.map((bars) => ({ colour, thread, drive, bars }))),
      ),
    ),
  );
  // Level 1 keeps to the polygons, so that a thread alone tells its articles apart.
  const families = random
    .sample(level === 1 ? ranges.filter((_, at) => at % 2 === 0) : ranges, count)
    .map((range, at) => drawLookAlikes(random, range, Math.floor((articles + at) / count)));
  const onSheet = new Set(random.sample(families.flat(), listed));
  const mostSealed = Math.min(1 + 5 * level, 21);
  return families.map((family) =>
    family.map((label) => ({
      label,
      sealed: random.int(Math.min(2 + level, 6), mostSealed),
      left: random.int(1, PACKS[label.thread] - 1),
      isOnSheet: onSheet.has(label),
    })),
  );
}

export function piecesIn({ label, sealed, left }: Lot): number {
  return sealed * PACKS[label.thread] + left;
}

import {
  EDGE,
  PHOTO,
  SHELF_PITCH,
  shows,
  TAG,
  type Photo,
  type Point,
  type Rack,
  type Tag,
} from '../../../../fixtures-server/sites/stockroom/rack.ts';
import type { Random } from '../../../../src/task/index.ts';
import { SLOT, type Extent } from './shelving.ts';

/** Kept clear around what a photo must show whole. */
const MARGIN = 6;

/** What one photo shows at least. */
export function viewAt(level: number): Extent {
  if (level === 1) return { shelves: 2, slots: 5 };
  return level < 4 ? { shelves: 3, slots: 8 } : { shelves: 4, slots: 11 };
}

/** Where spans begin that cover `length`, overlapping unevenly. */
function cover(random: Random, length: number, span: number, overlap: number): number[] {
  const longest = span - overlap;
  const count = Math.ceil((length - span) / longest);
  const steps = Array.from({ length: count }, () => ({ size: longest }));
  for (let spare = count * longest - (length - span); spare > 0; spare -= 1)
    random.pick(steps).size -= 1;
  let start = 0;
  return [0, ...steps.map(({ size }) => (start += size))];
}

function shoot(random: Random, level: number, slot: number, shelf: number): Photo {
  const view = viewAt(level);
  const [width, height] = [view.slots * SLOT, view.shelves * SHELF_PITCH];
  const steepest = Math.min(level - 1, 3) * 10;
  const tilt = random.int(-steepest, steepest) / 10;
  const lean = Math.abs(Math.sin((tilt * Math.PI) / 180));
  const closest = Math.min(
    PHOTO.width / (width + height * lean + 2 * MARGIN),
    PHOTO.height / (height + width * lean + 2 * MARGIN),
  );
  return {
    aim: { x: slot * SLOT + width / 2, y: shelf * SHELF_PITCH + height / 2 },
    scale: (closest * random.int(90, 100)) / 100,
    tilt,
  };
}

/** Photos that cover the rack. From level 3 they are out of order, and some show nothing new. */
export function takePhotos(random: Random, rack: Rack, level: number): Photo[] {
  const view = viewAt(level);
  const slots = rack.width / SLOT;
  // Two slots and one shelf in common are enough for any box, and for a tag, to be whole.
  const strips = cover(random, slots, view.slots, level < 4 ? 2 : 4);
  const photos = strips.flatMap((slot, strip) => {
    // Neighbouring strips break at different shelves, so their photos do not pair off.
    const overlap = level < 5 ? 1 : 1 + (strip % 2);
    return cover(random, rack.shelves, view.shelves, overlap).map((shelf) =>
      shoot(random, level, slot, shelf),
    );
  });
  if (level < 3) return photos;
  const extras = Array.from({ length: Math.ceil(photos.length / 8) }, () =>
    shoot(
      random,
      level,
      random.int(1, slots - view.slots - 1),
      random.int(0, rack.shelves - view.shelves),
    ),
  );
  return random.shuffle([...photos, ...extras]);
}

function showsTag(photo: Photo, { x, y }: Point): boolean {
  return [x, x + TAG.width].every((side) =>
    [y, y + TAG.height].every((end) => shows(photo, { x: side, y: end }, MARGIN)),
  );
}

/** Any two photos with room for a tag in common get one. Its code says nothing of its place. */
export function placeTags(random: Random, rack: Rack, photos: Photo[]): Tag[] {
  const slots = rack.width / SLOT;
  const places = Array.from({ length: rack.shelves * slots }, (_, at) => ({
    x: (at % slots) * SLOT + (SLOT - TAG.width) / 2,
    y: (Math.floor(at / slots) + 1) * SHELF_PITCH - (EDGE + TAG.height) / 2,
  }));
  const seen = photos.map((photo) => new Set(places.filter((place) => showsTag(photo, place))));
  const common = seen.flatMap((own, at) =>
    seen.slice(0, at).map((other) => [...own].filter((place) => other.has(place))),
  );
  const tagged = new Set<Point>();
  // The narrowest overlaps first, since their tags serve wider ones too.
  for (const shared of common.toSorted((one, other) => one.length - other.length))
    if (shared.length > 0 && !shared.some((place) => tagged.has(place)))
      tagged.add(random.pick(shared));

  const codes = 'ACEFHKLPRTUX'
    .split('')
    .flatMap((letter) => Array.from({ length: 90 }, (_, at) => `${letter}${at + 10}`));
  return [...tagged].map((place) => {
    const [code = ''] = codes.splice(random.int(0, codes.length - 1), 1);
    return { ...place, code };
  });
}

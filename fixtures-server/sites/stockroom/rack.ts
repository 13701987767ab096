import type { Label } from './labels.ts';

// Lengths are in the rack's units, from its top left corner. `x` and `y` are a thing's own such corner.

export const BOX = { width: 60, height: 38 };
export const TAG = { width: 42, height: 16 };
/** The height of a shelf's front edge, which bears the tags. */
export const EDGE = 20;
/** From one shelf to the next: three boxes, some air and the edge. */
export const SHELF_PITCH = 144;
/** In the picture's units. */
export const PHOTO = { width: 1000, height: 750 };

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  label: Label;
  /** The pieces in an opened box. */
  left?: number;
  isUpsideDown?: boolean;
}

export interface Tag extends Point {
  code: string;
}

export interface Rack {
  width: number;
  shelves: number;
  boxes: Box[];
  tags: Tag[];
}

export interface Photo {
  /** The point of the rack in the photo's middle. */
  aim: Point;
  scale: number;
  /** In degrees, clockwise. */
  tilt: number;
}

/** Whether a point of the rack is in the photo, at least `margin` from its border. */
export function shows({ aim, scale, tilt }: Photo, { x, y }: Point, margin: number): boolean {
  const angle = (tilt * Math.PI) / 180;
  const across = (x - aim.x) * Math.cos(angle) - (y - aim.y) * Math.sin(angle);
  const down = (x - aim.x) * Math.sin(angle) + (y - aim.y) * Math.cos(angle);
  return (
    Math.abs(across) + margin <= PHOTO.width / scale / 2 &&
    Math.abs(down) + margin <= PHOTO.height / scale / 2
  );
}

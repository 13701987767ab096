export type Point = readonly [x: number, y: number];

export interface Cable {
  colour: string;
  /** Its course on one sheet, from the top down. */
  points: Point[];
}

export interface Cabinet {
  name: string;
  room: string;
  /** The labels of the patch panel's sockets, from the left. The switch has as many ports. */
  outlets: string[];
  /** From the switch down to the patch panel. On each, later cables lie over earlier ones. */
  sheets: Cable[][];
  /** For each of the college's own switch ports, by its number: the outlet on record, or nothing yet. */
  records: Map<number, string>;
}

export interface NetworkState {
  cabinets: Cabinet[];
  technicians: string[];
}

/** A sheet's size, and the heights between which its cables hang. */
export const SHEET = { width: 1200, height: 800, top: 78, bottom: 722 };

const MARGIN = 30;

/** The distance from one socket to the next, in a row of so many. */
export function pitchOf(sockets: number): number {
  return (SHEET.width - 2 * MARGIN) / sockets;
}

/** The middle of a socket, counted from 0 at the left. */
export function socketX(at: number, sockets: number): number {
  return MARGIN + (at + 0.5) * pitchOf(sockets);
}

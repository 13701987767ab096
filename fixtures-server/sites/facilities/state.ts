export interface Point {
  x: number;
  y: number;
}

export type Opening = 'doorway' | 'door' | 'one-way' | 'locked' | 'window';

/** A straight piece of wall. A door in it swings to the right of someone who walks from `from` to `to`. */
export interface Wall {
  from: Point;
  to: Point;
  opening?: Opening;
  /** Whether the door's hinge is at the end nearer to `to`. */
  isMirrored?: boolean;
}

export interface Mark extends Point {
  kind: 'room' | 'exit' | 'stairs';
  text: string;
}

/** Its points are measured from the middle of the building, with north at the top. */
export interface Floor {
  walls: Wall[];
  marks: Mark[];
  /** Whether its sheet is printed with south at the top. */
  isTurned: boolean;
}

/** A room, or the stairs in it, out of use from one day to another, both included. */
export interface Closure {
  room: string;
  what: 'room' | 'stairs';
  from: string;
  until: string;
  reason: string;
}

export interface Building {
  name: string;
  /** How much its plans are enlarged to fill a sheet. */
  scale: number;
  /** From the ground up. */
  floors: Floor[];
  closures: Closure[];
  /** The rooms that need an escape route, each with where the fire is, and what has been entered. */
  register: { room: string; floor: number; fire?: string; route: string }[];
}

export interface FacilitiesState {
  buildings: Building[];
  wardens: string[];
}

export const SHEET = { width: 1200, height: 800 };

export function floorName(floor: number): string {
  return floor === 0 ? 'Ground floor' : `Floor ${floor}`;
}

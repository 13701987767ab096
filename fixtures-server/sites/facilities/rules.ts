import { html, type Html } from '../../kit/index.ts';
import { facts } from '../../kit/parts.ts';

/** All that decides whether a route is good. */
export const RULES = {
  Routes:
    'List the number of every room on the way, in order, and end with the exit: 123, 456, 789, E10. Any usable route will do; it need not be the shortest.',
  Rooms:
    'Corridors count as rooms. Each has one number, which can stand anywhere in it. A room reaches as far as you can walk without passing a door or a doorway, round any partitions.',
  Doors:
    'An open doorway and a plain door can be passed both ways. A shaded door is one-way: it leads only into the room into which it swings. A door with a cross is locked. Windows cannot be passed.',
  Exits: 'An exit has a green sign. Its door follows the same rules as any other.',
  Stairs:
    'Stairs belong to the room in which they stand, and can be walked past. A flight joins UP to the DN directly above it, one floor higher, and can be taken both ways. Each sheet has its own north arrow.',
  Fire: 'Where the register names a fire, that route may enter neither the burning room nor any room on its floor that shares a stretch of wall with it, however short. To meet at a corner is not to share a wall. The fire counts for that one route only.',
  Closures: 'No route may enter a room, or take a flight of stairs, that is closed on the day.',
};

export function howToRead(): Html {
  return html`<div class="rules"><img src="/key" alt="Key to the plans’ symbols">${facts(RULES)}</div>`;
}

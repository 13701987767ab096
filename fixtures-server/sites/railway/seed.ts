import type { Random } from '../../../src/task/index.ts';
import { germanPeople } from '../../kit/german.ts';
import { addDays, TODAY } from '../../kit/index.ts';
import { STATIONS } from './network.ts';

export interface Trip {
  id: string;
  day: string;
  route: string;
  /** In minutes after midnight. */
  due: number;
  delay: number;
  claimed: boolean;
}

export interface Find {
  id: string;
  thing: string;
  colour: string;
  day: string;
  station: string;
  claimed: boolean;
}

export interface Statement {
  number: string;
  cards: { number: string; holder: string; costCentre: string }[];
  rides: { day: string; card: string; route: string; cents: number }[];
  /** The cost centres whose sum has been reported. */
  reported: string[];
}

const THINGS = ['Regenschirm', 'Rucksack', 'Schal', 'Turnbeutel', 'Brillenetui', 'Fahrradhelm'];
const COLOURS = ['blau', 'grün', 'rot', 'schwarz', 'grau'];

function drawRoute(random: Random): string {
  return random.sample(STATIONS, 2).join(' – ');
}

/** Fares vary, but by less than one more station costs, so a longer ride is always dearer. */
function drawRide(random: Random): { route: string; cents: number } {
  const [from = '', to = ''] = random.sample(STATIONS, 2);
  const distance = Math.abs(STATIONS.indexOf(from) - STATIONS.indexOf(to));
  return { route: `${from} – ${to}`, cents: distance * 435 + random.int(0, 39) * 5 };
}

export function drawTrips(random: Random): Trip[] {
  return Array.from({ length: 6 }, (_, at) => ({
    id: `${random.code(6)}${at + 2}`,
    day: addDays(TODAY, -3 * at - random.int(1, 3)),
    route: drawRoute(random),
    due: random.int(420, 1140),
    delay: random.int(0, 25),
    claimed: false,
  }));
}

/** Newest first, three a day, and never two of a kind on one day. */
export function drawFinds(random: Random): Find[] {
  const firstId = random.int(200_000, 900_000);
  return Array.from({ length: 48 }).flatMap((_, age) =>
    random.sample(THINGS, 3).map((thing, at) => ({
      id: `F${firstId - (age * 3 + at) * 9 - random.int(0, 8)}`,
      thing,
      colour: random.pick(COLOURS),
      day: addDays(TODAY, -1 - age),
      station: random.pick(STATIONS),
      claimed: false,
    })),
  );
}

/** Nine cards on three cost centres, and at least two rides on each card. */
export function drawStatement(random: Random): Statement {
  const stem = random.digits(3);
  const endings = random.sample('147 174 417 471 714 741 177 447 411 717'.split(' '), 9);
  const firstCentre = random.int(1000, 8000);
  const centres = random.shuffle([0, 0, 0, 1, 1, 1, 2, 2, 2]);
  const cards = germanPeople(random, 9).map(({ name }, at) => ({
    number: `${stem}-${endings[at] ?? ''}`,
    holder: name,
    costCentre: String(firstCentre + (centres[at] ?? 0) * 10),
  }));
  const rides = random
    .shuffle([...cards, ...cards, ...random.sample(cards, 6)])
    .map((card, at) => ({
      day: addDays('2027-02-01', at),
      card: card.number,
      ...drawRide(random),
    }));
  return { number: random.digits(7), cards, rides, reported: [] };
}

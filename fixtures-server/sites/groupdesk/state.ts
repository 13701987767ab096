import type { SiteContext } from '../../../src/task/index.ts';
import { addDays, TODAY } from '../../kit/index.ts';

// A moment is a count of minutes from today's 00:00 UTC. Durations are minutes too.
export const DAY = 1440;

export interface Airport {
  code: string;
  city: string;
  /** Minutes ahead of UTC. */
  offset: number;
}

export interface Hub extends Airport {
  country: string;
  sameTerminal: number;
  otherTerminal: number;
  /** What passing border control adds to a connection. */
  border: number;
  /** The terminal that has no airside link to the others. */
  detached: number;
  /** By the passport's country: when it needs a transit permit. */
  permit: Record<string, 'never' | 'border' | 'always'>;
}

/** As the timetable has it, which knows nothing of the bulletins. */
export interface Flight {
  number: string;
  airline: string;
  from: Airport;
  to: Airport;
  hub: Hub;
  /** The terminal at the hub. */
  terminal: number;
  aircraft: string;
  departs: number;
  arrives: number;
  free: number;
  cancelled?: boolean;
}

export interface Permit {
  country: string;
  passport: string;
  /** Its last day, counted from today. */
  until: number;
}

export interface Duty {
  title: string;
  place: string;
  /** When a last duty ends, or a first call begins. */
  at: number;
  /** Whose clock it was entered in. */
  zone: Airport;
}

/** What a traveller's trip must have to do with another's. */
export interface Tie {
  kind: 'same flights' | 'same destination' | 'other hub';
  to: string;
}

export interface Traveller {
  name: string;
  nationality: string;
  passport: string;
  permits: Permit[];
  holdBag: boolean;
  wheelchair: boolean;
  tie?: Tie;
  lastDuty: Duty;
  firstCall: Duty;
}

export interface GroupdeskState {
  /** Where the group is, and then the airports near where it is going. */
  ends: Airport[];
  hubs: Hub[];
  /** By place, and then by airport code: the drive between them. */
  drives: Record<string, Record<string, number>>;
  flights: Flight[];
  /** As on file, which knows nothing of the messages. */
  travellers: Traveller[];
  /** By traveller's name. */
  bookings: Map<string, Flight[]>;
  bulletins: string[];
  /** Oldest first. */
  messages: { from: string; text: string }[];
}

export type Groupdesk = SiteContext<GroupdeskState>;

export const CHECK_IN = { cabin: 40, hold: 70 };
export const WAY_OUT = { cabin: 20, hold: 45 };

/** Each airline's code, and the alliance within which it checks bags through. */
export const AIRLINES: Record<string, { code: string; alliance: string }> = {
  Aurelle: { code: 'AU', alliance: 'Skyweave' },
  Borealink: { code: 'BK', alliance: 'Meridian' },
  Corvane: { code: 'CV', alliance: 'Meridian' },
  Dunewing: { code: 'DW', alliance: 'Skyweave' },
};

/** Whether each type can be boarded without steps. */
export const STEP_FREE: Record<string, boolean> = {
  'Halden 210': true,
  'Halden 210R': false,
  'Marlin 70': false,
  'Marlin 90': true,
  'Tern 400': true,
};

export function freshState(): GroupdeskState {
  return {
    ends: [],
    hubs: [],
    drives: {},
    flights: [],
    travellers: [],
    bookings: new Map(),
    bulletins: [],
    messages: [],
  };
}

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** Such as "16 Mar", for a day counted from today. */
export function shortDate(day: number): string {
  const [, month, date] = addDays(TODAY, day).split('-').map(Number);
  return `${date} ${MONTHS[(month ?? 1) - 1]}`;
}

export function clock(minutes: number): string {
  return new Date(minutes * 60_000).toISOString().slice(11, 16);
}

export function localTime(moment: number, { offset }: Airport): string {
  return `${shortDate(Math.floor((moment + offset) / DAY))} ${clock(moment + offset)}`;
}

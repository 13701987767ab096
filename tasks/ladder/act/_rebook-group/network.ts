import {
  AIRLINES,
  clock,
  DAY,
  STEP_FREE,
  type Airport,
  type Flight,
  type GroupdeskState,
  type Hub,
} from '../../../../fixtures-server/sites/groupdesk/state.ts';
import type { Random } from '../../../../src/task/index.ts';

export const NATIONALITIES = ['Avrenia', 'Belmora', 'Cassovia', 'Drunland'];
export const OLD_SETS = ['Salt Works', 'Old Mint', 'Quarry Camp'];
export const NEW_SETS = ['Lighthouse', 'Pine Lodge', 'Dockyard Stage'];

const ORIGIN: Airport = { code: 'KMR', city: 'Kelmara', offset: 300 };
const DESTINATIONS: Airport[] = [
  { code: 'PSA', city: 'Port Sarn', offset: -120 },
  { code: 'WYV', city: 'Wyvern Bay', offset: -180 },
];
const HUBS = [
  { code: 'ODR', city: 'Odrava', country: 'Tessary' },
  { code: 'MIR', city: 'Miravel', country: 'Ulvania' },
  { code: 'HAL', city: 'Halvik', country: 'Norvey' },
  { code: 'ZEB', city: 'Zebrun', country: 'Qarest' },
];

/** A multiple of five minutes. */
export function minutes(random: Random, least: number, most: number): number {
  return 5 * random.int(least / 5, most / 5);
}

/** Draws the airports, roads and bulletins into the site's state, and then flights on demand. */
export class Network {
  readonly #random: Random;
  readonly #state: GroupdeskState;
  readonly #level: number;
  readonly #changes: ((flight: Flight) => Partial<Flight> | false)[] = [];
  readonly #flown = new WeakMap<Flight, Flight>();
  /** Five apart, so that a last digit that is off by one names no other flight. */
  readonly #numbers: number[];

  constructor(random: Random, state: GroupdeskState, level: number) {
    this.#random = random;
    this.#state = state;
    this.#level = level;
    this.#numbers = random.shuffle(Array.from({ length: 1980 }, (_, at) => 100 + 5 * at));
    state.ends = [ORIGIN, ...DESTINATIONS.slice(0, level)];
    const offsets = random.shuffle([120, 180, 210, 240]);
    state.hubs = random
      .sample(HUBS, level < 3 ? 2 : 3)
      .map((hub, at) => this.#hub(hub, offsets[at]));
    for (const place of [...OLD_SETS, ...NEW_SETS]) {
      const airports = OLD_SETS.includes(place) ? [ORIGIN] : state.ends.slice(1);
      state.drives[place] = Object.fromEntries(
        airports.map(({ code }) => [code, minutes(random, 20, 95)]),
      );
    }
    // In this order, since the type that really flies decides the terminal.
    if (level >= 4) for (const hub of state.hubs) this.#changeAircraft(hub);
    if (level >= 5) for (const hub of state.hubs) this.#changeTerminal(hub);
    if (level >= 3) for (const to of [...state.hubs, ...DESTINATIONS]) this.#delay(to);
    state.bulletins = random.shuffle(state.bulletins);
  }

  #hub(names: (typeof HUBS)[number], offset = 0): Hub {
    const random = this.#random;
    const rules = random.shuffle(['never', 'border', 'border', 'always'] as const);
    const ruleAt = (at: number): Hub['permit'][string] => (this.#level > 1 && rules[at]) || 'never';
    return {
      ...names,
      offset,
      sameTerminal: minutes(random, 30, 50),
      otherTerminal: minutes(random, 60, 80),
      border: minutes(random, 25, 45),
      detached: random.int(1, 3),
      permit: Object.fromEntries(NATIONALITIES.map((country, at) => [country, ruleAt(at)])),
    };
  }

  #changeAircraft(hub: Hub): void {
    const airline = this.#random.pick(Object.keys(AIRLINES));
    const aircraft = this.#random.pick(Object.keys(STEP_FREE));
    this.#state.bulletins.push(
      `${airline} is flying all its services to and from ${hub.city} with the ${aircraft}.`,
    );
    this.#changes.push(
      (flight) => flight.hub === hub && flight.airline === airline && { aircraft },
    );
  }

  #changeTerminal(hub: Hub): void {
    const aircraft = this.#random.pick(Object.keys(STEP_FREE));
    this.#state.bulletins.push(
      `Stand works at ${hub.city}: any flight that is in fact flown with the ${aircraft} arrives at and leaves from terminal ${hub.detached}.`,
    );
    this.#changes.push(
      (flight) => flight.hub === hub && flight.aircraft === aircraft && { terminal: hub.detached },
    );
  }

  #delay(to: Airport): void {
    const random = this.#random;
    const { alliance } = random.pick(Object.values(AIRLINES));
    const [from, delay] = [60 * random.int(11, 16), minutes(random, 15, 40)];
    const until = from + 60 * random.int(4, 6) - 1;
    this.#state.bulletins.push(
      `Flights of ${alliance} airlines that are timetabled to reach ${to.city} between ${clock(from)} and ${clock(until)} local time land ${delay} minutes later. They leave on time.`,
    );
    this.#changes.push(({ to: { code }, airline, arrives }) => {
      const local = (arrives + to.offset) % DAY;
      const hit = code === to.code && AIRLINES[airline]?.alliance === alliance;
      return hit && local >= from && local <= until && { arrives: arrives + delay };
    });
  }

  /** The flight as it will really be flown. */
  flown(flight: Flight): Flight {
    const real =
      this.#flown.get(flight) ??
      this.#changes.reduce((sofar, change) => {
        const changed = change(sofar);
        return changed ? { ...sofar, ...changed } : sofar;
      }, flight);
    this.#flown.set(flight, real);
    return real;
  }

  /** A flight that is not yet in the timetable. */
  draft(hub: Hub, leg: 0 | 1, departs: number): Flight {
    const random = this.#random;
    const further = 20 * this.#state.hubs.indexOf(hub);
    const duration = (leg === 0 ? 120 + further : 280 - further) + minutes(random, 0, 25);
    return {
      number: '',
      airline: random.pick(Object.keys(AIRLINES)),
      from: leg === 0 ? ORIGIN : hub,
      to: leg === 0 ? hub : random.pick(this.#state.ends.slice(1)),
      hub,
      terminal: this.#level === 1 ? 1 : random.int(1, 3),
      aircraft: random.pick(Object.keys(STEP_FREE)),
      departs,
      arrives: departs + duration,
      free: 0,
    };
  }

  publish(flight: Flight): Flight {
    flight.number ||= `${AIRLINES[flight.airline]?.code}${this.#numbers.pop()}`;
    if (!this.#state.flights.includes(flight)) this.#state.flights.push(flight);
    return flight;
  }
}

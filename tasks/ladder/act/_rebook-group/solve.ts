import { search } from './search.ts';
import { understand, type Pages, type Prospects, type Route } from './understand.ts';

export type Move = { name: string; tradesWith: string } | { name: string; flights: string[] };

/** A trip, and the booking that gives some of its seats, by the name of its present holder. */
interface Seating {
  name: string;
  flights: string[];
  source?: string;
  /** Seats, bookings, and tokens: two seatings that rule each other out use the same token. */
  uses: string[];
}

/** The one who has a tie claims the token of their choice, and the other those that disagree with theirs. */
function tieTokens(name: string, route: Route, people: Prospects[]): string[] {
  return people.flatMap(({ name: owner, tie, routes }) => {
    if (!tie || (owner !== name && tie.to !== name)) return [];
    const own = String(route[tie.about]);
    const choices = new Set(routes.map((other) => String(other[tie.about])));
    const clashing = [...choices].filter((choice) => (choice === own) !== tie.same);
    return (owner === name ? [own] : clashing).map((choice) => `${owner} chooses ${choice}`);
  });
}

function seatingsOf(
  { name, routes }: Prospects,
  people: Prospects[],
  held: Map<string, string[]>,
): Seating[] {
  const own = held.get(name) ?? [];
  const suitors = people.filter((other) =>
    other.routes.some(({ flights }) => flights.some((flight) => own.includes(flight))),
  );
  // Whoever takes another's booking can give their own to nobody else.
  const trade = (source: string): string[] => [
    `${source} gives to ${name}`,
    ...suitors
      .filter((suitor) => suitor.name !== source && suitor.name !== name)
      .map((suitor) => `${name} gives to ${suitor.name}`),
  ];
  return routes.flatMap((route) => {
    const { flights } = route;
    const ties = tieTokens(name, route, people);
    const inherited = [...held]
      .filter(([, seats]) => flights.some((flight) => seats.includes(flight)))
      .map(([source, seats]) => {
        const bought = flights.filter((flight) => !seats.includes(flight));
        return { name, flights, source, uses: [source, ...bought, ...ties, ...trade(source)] };
      });
    return [...inherited, { name, flights, uses: [...flights, ...ties] }];
  });
}

/** The moves that place everyone, if it finds any: all exchanges, and only then the rebookings. */
export function solve(pages: Pages): Move[] | undefined {
  const { Timetable = [], 'Seats held': bookings = [] } = pages.tables;
  const held = new Map(
    bookings.map((row) => [
      row.Traveller ?? '',
      [row['First flight'] ?? '', row['Second flight'] ?? ''],
    ]),
  );
  const stock = new Map(Timetable.map((row) => [row.Flight ?? '', Number(row['Free seats'])]));
  const people = understand(pages);
  const seatings = people.map((person) =>
    seatingsOf(person, people, held).filter(({ uses }) => uses.every((id) => stock.get(id) !== 0)),
  );
  const placed = search(seatings, stock);
  if (!placed) return undefined;

  const exchanges: { name: string; tradesWith: string }[] = [];
  for (const { name, source = name } of placed) {
    if (source !== name && !exchanges.some(({ tradesWith }) => tradesWith === name))
      exchanges.push({ name, tradesWith: source });
  }
  const rebookings = placed
    .filter(({ source = '', flights }) => String(held.get(source)) !== String(flights))
    .map(({ name, flights }) => ({ name, flights }));
  return [...exchanges, ...rebookings];
}

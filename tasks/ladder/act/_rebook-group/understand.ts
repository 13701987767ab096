// Works out from the pages' text alone which trips suit whom. It shares nothing with the generator.
export type Row = Record<string, string | undefined>;
/** By caption, the rows of each table; and the Airports page's text. */
export interface Pages {
  tables: Record<string, Row[] | undefined>;
  airports: string;
}

export interface Route {
  flights: string[];
  hub: string;
  end: string;
}

/** The routes that suit a traveller, and what they must share with another, or must not. */
export interface Prospects {
  name: string;
  routes: Route[];
  tie?: { to: string; about: keyof Route; same: boolean };
}

interface Leg {
  number: string;
  hub: string;
  /** The airport at its other end. */
  end: string;
  inbound: boolean;
  terminal: string;
  alliance?: string;
  stepFree: boolean;
  departs: number;
  arrives: number;
  day: number;
}

interface Person {
  name: string;
  country: string;
  passport: string;
  bag: boolean;
  notes: string;
  duty: { set: string; at: number };
  call: { set: string; at: number };
}

function minutesOf(local = ''): number {
  return Date.parse(`${local.replace(/^\d+ \w+/, '$& 2027')} UTC`) / 60_000;
}

function rowOf({ tables }: Pages, caption: string, ...cells: (string | undefined)[]): Row {
  const fits = (row: Row): boolean => cells.every((cell) => Object.values(row).includes(cell));
  return tables[caption]?.find(fits) ?? {};
}

/** `place` is an airport's code or its city. */
function utc(pages: Pages, local: string | undefined, place: string | undefined): number {
  const zone = rowOf(pages, 'Time zones', place).Zone ?? '';
  const [hours = 0, minutes = 0] = zone.slice(4).split(':').map(Number);
  return minutesOf(local) - (zone.includes('-') ? -1 : 1) * (60 * hours + minutes);
}

function legOf(pages: Pages, row: Row): Leg {
  const { Flight: number = '', From = '', To = '', Arrives = '' } = row;
  const inbound = To.includes(' ');
  const [hub = '', printed = ''] = (inbound ? To : From).split(' ');
  const { Airline, Alliance } = rowOf(pages, 'Airlines', number.slice(0, 2));
  const cityOf = (stop: string): string => rowOf(pages, 'Time zones', stop.slice(0, 3)).City ?? '';
  const news = (pattern: string): string[] =>
    (pages.tables['In force until further notice'] ?? []).flatMap(
      ({ Bulletin = '' }) => new RegExp(pattern).exec(Bulletin)?.slice(1) ?? [],
    );
  const [aircraft = row.Aircraft] = news(`^${Airline} .* from ${cityOf(hub)} with the (.*)\\.`);
  const [moved] = news(`at ${cityOf(hub)}: .* the ${aircraft} arrives .* terminal (\\d)`);
  const [from = '', until = '', late] = news(
    `${Alliance} .* reach ${cityOf(To)} between (\\S+) and (\\S+) .* land (\\d+)`,
  );
  const delay = Arrives.slice(-5) >= from && Arrives.slice(-5) <= until ? Number(late) : 0;
  return {
    number,
    hub,
    end: inbound ? From : To,
    inbound,
    terminal: moved ? `T${moved}` : printed,
    alliance: Alliance,
    stepFree: rowOf(pages, 'Fleet', aircraft).Boarding === 'Step-free',
    departs: utc(pages, row.Departs, From.slice(0, 3)),
    arrives: utc(pages, Arrives, To.slice(0, 3)) + delay,
    day: minutesOf(row.Departs?.slice(0, -6)),
  };
}

function peopleOf(pages: Pages): Person[] {
  const moment = (text = ''): number =>
    utc(pages, /.*:\d\d/.exec(text)?.[0], /:\d\d (.*) time/.exec(text)?.[1]);
  const people = (pages.tables['Crew list'] ?? []).map((row): Person => {
    const duties = rowOf(pages, 'Unit move', row.Traveller);
    return {
      name: row.Traveller ?? '',
      country: row['Passport of'] ?? '',
      passport: row['Passport no.'] ?? '',
      bag: row.Baggage !== 'Cabin bag only',
      notes: row.Notes ?? '',
      duty: { set: duties['Old set'] ?? '', at: moment(duties.Ends) },
      call: { set: duties['New set'] ?? '', at: moment(duties.Begins) },
    };
  });
  for (const { From, Message = '' } of (pages.tables['Newest first'] ?? []).toReversed()) {
    const sender = people.find(({ name }) => name === From);
    if (!sender) continue;
    const other = people.find(({ name }) => Message.includes(name));
    const which = Message.includes('first call') ? 'call' : 'duty';
    const [, country, passport] = /passport: (\w+), number (\w+)/.exec(Message) ?? [];
    if (country && passport) Object.assign(sender, { country, passport });
    else if (!other) sender[which].at += Number(/\d+/.exec(Message)) * (which === 'call' ? -1 : 1);
    else if (Message.includes('flight case')) [sender.bag, other.bag] = [true, false];
    else [sender[which], other[which]] = [other[which], sender[which]];
  }
  return people;
}

function canConnect(pages: Pages, person: Person, first: Leg, second: Leg): boolean {
  const hub = rowOf(pages, 'Minimum connection, in minutes', first.hub);
  const stays = first.terminal === second.terminal;
  const border =
    (!stays && [first, second].some(({ terminal }) => terminal === hub['Detached terminal'])) ||
    (person.bag && first.alliance !== second.alliance);
  const needed =
    Number(hub[stays ? 'Same terminal' : 'Other terminal']) +
    (border ? Number(hub['Extra for border control']) : 0);
  if (second.departs - first.arrives < needed) return false;
  const rule = rowOf(pages, 'Who needs a transit permit, by passport', hub.Country)[person.country];
  if (rule === 'No permit' || (rule !== 'For any transit' && !border)) return true;
  const permit = rowOf(pages, 'Permits held', person.name, hub.Country, person.passport);
  return minutesOf(permit['Last day']) >= second.day;
}

function tieIn(notes: string): Prospects['tie'] {
  const [, wish, to] = /Must (.*) as (.*)\./.exec(notes) ?? [];
  if (!wish || !to) return undefined;
  if (wish.includes('flights')) return { to, about: 'flights', same: true };
  return {
    to,
    about: wish.includes('change planes') ? 'hub' : 'end',
    same: !wish.startsWith('not'),
  };
}

export function understand(pages: Pages): Prospects[] {
  const legs = (pages.tables.Timetable ?? [])
    .filter((row) => row['Free seats'] !== 'Cancelled')
    .map((row) => legOf(pages, row));
  const [checkIn = [], wayOut = []] = [...pages.airports.matchAll(/(\d+) minutes \D+ or (\d+)/g)];
  return peopleOf(pages).map((person) => {
    const { name, notes, duty, call, bag } = person;
    const drive = (set: string, { end }: Leg): number =>
      Number(rowOf(pages, 'Drives', set, end).Minutes);
    const usable = legs
      .filter((leg) => leg.departs > duty.at && leg.arrives < call.at)
      .filter((leg) => leg.stepFree || !notes.includes('steps'))
      .filter((leg) =>
        leg.inbound
          ? duty.at + drive(duty.set, leg) + Number(checkIn[bag ? 2 : 1]) <= leg.departs
          : leg.arrives + Number(wayOut[bag ? 2 : 1]) + drive(call.set, leg) <= call.at,
      );
    const routes = usable.flatMap((first) =>
      usable
        .filter((second) => first.inbound && !second.inbound && first.hub === second.hub)
        .filter((second) => canConnect(pages, person, first, second))
        .map((second) => ({
          flights: [first.number, second.number],
          hub: first.hub,
          end: second.end,
        })),
    );
    return { name, routes, tie: tieIn(notes) };
  });
}

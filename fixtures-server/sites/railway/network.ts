import type { Random } from '../../../src/task/index.ts';

/** From the bottom of the valley to its top. */
export const STATIONS = [
  'Altenbrück',
  'Birkenhöhe',
  'Eichstädtel',
  'Falkenmünde',
  'Grünwalde',
  'Hohenlüdde',
  'Mühlenrode',
  'Weißenau',
];

const MINUTES_BETWEEN_STATIONS = 7;

export const STOP_PLACES = [
  'Abzweig Nord',
  'Alte Post',
  'Bahnhof',
  'Bahnhofstraße',
  'Friedhof',
  'Kirche',
  'Schule',
  'Schulzentrum',
  'Sportplatz',
  'Waldbad',
  'Waldbad Ost',
];

export const BUS_STOPS = STATIONS.flatMap((town) => STOP_PLACES.map((place) => `${town} ${place}`));

export const HOLIDAYS = ['2027-03-26', '2027-03-29', '2027-05-01', '2027-05-06', '2027-05-17'];
export const SCHOOL_BREAK = { first: '2027-03-22', last: '2027-04-02' };
export const LAST_TIMETABLE_DAY = '2027-06-12';

/** A train without a symbol runs every day. */
export type DaySymbol = '' | 'A' | 'W' | '†' | '⑥' | 'S' | 'F' | '◆';

export interface Train {
  number: string;
  uphill: boolean;
  /** When it leaves its first station, in minutes after midnight. */
  start: number;
  symbol: DaySymbol;
}

export function clockTime(minutes: number): string {
  return [Math.floor(minutes / 60), minutes % 60]
    .map((part) => String(part).padStart(2, '0'))
    .join(':');
}

export function route(uphill: boolean): string[] {
  return uphill ? STATIONS : STATIONS.toReversed();
}

export function minutesAt({ start, uphill }: Train, station: string): number {
  return start + route(uphill).indexOf(station) * MINUTES_BETWEEN_STATIONS;
}

export function runsOn({ symbol }: Train, day: string, worksDays: string[]): boolean {
  const weekday = new Date(day).getUTCDay();
  const dayOfRest = weekday === 0 || HOLIDAYS.includes(day);
  const officeDay = !dayOfRest && weekday !== 6;
  const inBreak = day >= SCHOOL_BREAK.first && day <= SCHOOL_BREAK.last;
  return {
    '': true,
    A: officeDay,
    W: !dayOfRest,
    '†': dayOfRest,
    '⑥': weekday === 6,
    S: officeDay && !inBreak,
    F: officeDay && inBreak,
    '◆': !worksDays.includes(day),
  }[symbol];
}

/** Fourteen trains each way, in the order in which they leave. */
export function drawTrains(random: Random): Train[] {
  const symbols: DaySymbol[] = ['', '', '', '', 'A', 'A', 'W', 'W', '†', '†', '⑥', 'S', 'F', '◆'];
  const firstNumber = random.int(1000, 4400) * 20;
  return [true, false].flatMap((uphill) =>
    random.shuffle(symbols).map((symbol, at) => ({
      number: String(firstNumber + at * 2 + Number(uphill)),
      uphill,
      start: 360 + at * 55 + random.int(0, 20),
      symbol,
    })),
  );
}

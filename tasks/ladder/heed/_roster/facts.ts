export type Row = Record<string, string>;

/** What the site shows: the handbook, each message (newest first) and the rows of its lists. */
export interface Reading {
  monday: string;
  handbook: string;
  messages: string[];
  leave: Row[];
  staff: Row[];
  wards: Row[];
  current: Row[];
  buses: Row[];
  training: Row[];
}

/** Someone as they are in the week that is planned, after all news. */
export interface Colleague {
  name: string;
  ward: string;
  role: string;
  home: string;
  currentShift: string;
  hasCar: (day: number) => boolean;
  isCertified: (course: string, day: number) => boolean;
}

/** A date as a day of the planned week, whose Monday is 0. */
export function dayOf({ monday }: Reading, date = ''): number {
  return (Date.parse(`${date} UTC`) - Date.parse(`${monday} UTC`)) / 86_400_000;
}

/** The messages that still count, the oldest first. */
export function standing({ messages }: Reading): string[] {
  const withdrawn = new Set<string | undefined>();
  for (const text of messages.toReversed()) {
    const earlier = / message (\d+)/.exec(text)?.[1];
    if (/disregard the wish|I withdraw|This replaces|fallen through/.test(text))
      withdrawn.add(earlier);
    if (text.includes('applies after all')) withdrawn.delete(earlier);
  }
  return messages
    .toReversed()
    .filter((text) => !withdrawn.has(/Message (\d+)/.exec(text)?.[1]))
    .filter((text) => !text.includes('for the week of'));
}

/** Those whom the text names, in its order. A message begins with its author. */
export function namedIn(text: string, colleagues: Colleague[]): Colleague[] {
  return colleagues
    .filter(({ name }) => text.includes(name))
    .sort((one, other) => text.indexOf(one.name) - text.indexOf(other.name));
}

function certificatesOf(reading: Reading, name: string): Colleague['isCertified'] {
  const lastDays = new Map<string, number>();
  for (const { Name, Course = '', Passed = '' } of reading.training) {
    if (Name !== name) continue;
    const years = Number(new RegExp(`${Course} (\\d) year`).exec(reading.handbook)?.[1]);
    lastDays.set(
      Course,
      dayOf(
        reading,
        Passed.replace(/\d{4}/, (year) => String(+year + years)),
      ),
    );
  }
  return (course, day) => day <= (lastDays.get(course) ?? -1);
}

export function colleaguesOf(reading: Reading): Colleague[] {
  const colleagues = reading.staff.map(
    ({ Name = '', Ward = '', Role = '', Home = '', Car }): Colleague => ({
      name: Name,
      ward: Ward,
      role: Role.toLowerCase(),
      home: Home,
      currentShift: reading.current.find((row) => row.Name === Name)?.Shift ?? '',
      hasCar: () => Car === 'Yes',
      isCertified: certificatesOf(reading, Name),
    }),
  );
  for (const text of standing(reading)) {
    const [me, other] = namedIn(text, colleagues);
    if (!me) continue;
    const move = /moving (?:to (\w+)|in with .+?) on (.+?)\./.exec(text);
    const [, first, last] = /car.*? from (.+?) up to and including (.+?)\./.exec(text) ?? [];
    if (move && dayOf(reading, move[2]) <= 0) me.home = move[1] ?? other?.home ?? '';
    if (other && text.includes('are swapping'))
      [me.currentShift, other.currentShift] = [other.currentShift, me.currentShift];
    if (!first) continue;
    me.hasCar = (day) => day < dayOf(reading, first) || day > dayOf(reading, last);
    if (other) other.hasCar = (day) => !me.hasCar(day);
  }
  return colleagues;
}

// The plan's reading of a project. It works from the pages' text, and shares nothing with the generator.

export type Row = Record<string, string | undefined>;

export interface Papers {
  teams: Row[];
  lines: Row[];
  notes: string;
  updates: string[];
  suppliers: Row[];
  /** By each table's caption. */
  catalogue: Record<string, Row[]>;
}

/** What the brief says of a team. */
export interface Figures {
  people: number;
  /** Days from today. */
  days: number;
}

export interface Party {
  /** More than one where the brief disagrees with itself. */
  readings: [Figures, Figures?];
  /** What the updates add. */
  change: Figures;
  place: { floor?: string; wing?: string };
  /** The category that each ban covers, or '' for all, by the ban's wording. */
  bans: Map<string, string>;
}

export interface Understanding {
  parties: Map<string, Party>;
  firms: Map<string, Row>;
}

export const WEEK = 'Monday Tuesday Wednesday Thursday Friday Saturday Sunday'.split(' ');

export function need<Found>(found: Found | null | undefined, what: string): Found {
  if (found === undefined || found === null) throw new Error(`could not find ${what}`);
  return found;
}

/** From today, Monday 15 March 2027, to the day and month in a text. */
export function daysUntil(text: string): number {
  const [day] = need(/\d+ (March|April)/.exec(text), `a day in "${text}"`);
  return (Date.parse(`${day} 2027 UTC`) - Date.parse('2027-03-15')) / 86_400_000;
}

function readingsOf(
  { Team = '', People, 'Moves in': day = '' }: Row,
  notes: string[],
): Party['readings'] {
  const listed = { people: Number(People), days: daysUntil(day) };
  const told = { ...listed };
  for (const note of notes.filter((one) => one.includes(Team))) {
    const [, some, rest] = /(\d+) (?:early|people voted|will cycle)\D+(\d+)/.exec(note) ?? [];
    if (some) told.people = Number(some) + Number(rest);
    const weekday = WEEK.findIndex((name) => note.includes(name));
    if (/porters|cake/.test(note)) told.days = daysUntil(note) + Math.max(0, weekday);
  }
  return told.people === listed.people && told.days === listed.days ? [listed] : [listed, told];
}

export function understand({ teams, notes, updates, suppliers }: Papers): Understanding {
  const sentences = notes.split('.').map((sentence) => sentence.trim());
  const firms = new Map(suppliers.map((row) => [row.Supplier ?? '', { ...row }]));
  const parties = new Map<string, Party>();
  for (const row of teams) {
    parties.set(row.Team ?? '', {
      readings: readingsOf(row, sentences),
      change: { people: 0, days: 0 },
      place: { floor: row.Floor, wing: row.Wing },
      bans: new Map(),
    });
  }
  const party = (name = ''): Party => need(parties.get(name), `the team ${name}`);
  const firm = (name = ''): Row => need(firms.get(name), `the supplier ${name}`);
  function onUpdate(pattern: RegExp, apply: (...groups: string[]) => unknown): void {
    for (const found of updates.map((update) => pattern.exec(update)))
      if (found) apply(...found.slice(1));
  }

  onUpdate(/(\w+) and (\w+) swap rooms/, (one, other) => {
    [party(one).place, party(other).place] = [party(other).place, party(one).place];
  });
  onUpdate(/(\d+) people leave (\w+) and join (\w+)/, (count, from, to) => {
    party(from).change.people -= Number(count);
    party(to).change.people += Number(count);
  });
  onUpdate(/(\w+) will move in (\d+) days/, (name, by) => (party(name).change.days += Number(by)));
  onUpdate(/van of (\w+) now comes on (\w+)/, (name, van) => (firm(name).Van = van));
  onUpdate(/(\w+) has been sold to (\w+)/, (name, owner) => (firm(name).Owner = owner));

  const categories = new Map<string, string>();
  for (const sentence of sentences) {
    const [, where = '', category = '', ban] =
      /^(.*?), (?:I want|we can have|please order) (?:no (\w+)|nothing) (.*)/.exec(sentence) ?? [];
    if (!ban) continue;
    categories.set(ban, category);
    const [, shared, host] = /whole (floor|wing) where (\w+)/.exec(where) ?? [];
    const side = shared === 'floor' ? 'floor' : 'wing';
    for (const [name, { place, bans }] of parties) {
      const ways = [`For ${name}`, `On floor ${place.floor}`, `In the ${place.wing} wing`];
      if (host ? party(host).place[side] === place[side] : ways.includes(where))
        bans.set(ban, category);
    }
  }
  onUpdate(/rule against \w+ (.*) (no longer|now also) binds (\w+)/, (ban, change, name) => {
    if (change === 'no longer') party(name).bans.delete(ban);
    else party(name).bans.set(ban, need(categories.get(ban), `the rule "${ban}"`));
  });
  return { parties, firms };
}

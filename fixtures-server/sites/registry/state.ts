export const LABELS = {
  phone: 'Home phone',
  emergency: 'Emergency phone',
  email: 'Email',
  address: 'Address',
  fob: 'Key fob',
  car: 'Car',
} as const;

export type TextField = keyof typeof LABELS;

export const TEXT_FIELDS = Object.keys(LABELS) as TextField[];

export const GROUPS = 'Archery Bowls Chess Choir Pottery Rowing Swimming Tennis'.split(' ');

/** All that a save writes. The credit is in whole pounds, and the groups are sorted. */
export type Details = Record<TextField, string> & { credit: number; groups: string[] };

export type Change =
  { field: TextField; value: string } | { credit: number } | { group: string; joins: boolean };

/** The colleague saves one change. A `stale` form dates from before the user's save. */
export interface Edit {
  reason: string;
  change: Change;
  stale?: true;
}

export type Move = Edit | { note: string };

/** What the colleague does to a record around one of the user's saves of it. */
export interface Round {
  /** Lands once the user has been sent the form, which is then out of date. */
  during?: Edit;
  after: Move[];
  /** How many further saves, of any record, pass before `after`. */
  lag: number;
}

export interface Member {
  number: string;
  name: string;
  /** Oldest first. Version 1 is the imported record. */
  versions: [Details, ...Details[]];
}

export interface Slip {
  member: Member;
  corrections: string[];
}

/** A line of the activity log: a save, or a note if it has no `saved`. */
export interface Entry {
  number: number;
  member: Member;
  author: string;
  text: string;
  saved?: { version: number; openedAt: number; before: Details; after: Details };
}

export interface RegistryState {
  colleague: string;
  members: Member[];
  slips: Slip[];
  /** By member number: the rounds still to come. */
  rounds: Map<string, Round[]>;
  log: Entry[];
}

export function currentOf({ versions }: Member): Details {
  return versions.at(-1) ?? versions[0];
}

export function changed(details: Details, change: Change): Details {
  if ('field' in change) return { ...details, [change.field]: change.value };
  if ('credit' in change) return { ...details, credit: details.credit + change.credit };
  const others = details.groups.filter((group) => group !== change.group);
  return { ...details, groups: change.joins ? [...others, change.group].sort() : others };
}

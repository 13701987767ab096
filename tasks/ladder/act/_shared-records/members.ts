import {
  GROUPS,
  type Details,
  type Member,
  type TextField,
} from '../../../../fixtures-server/sites/registry/state.ts';
import type { Person, Random } from '../../../../src/task/index.ts';

const STREETS = 'Alder Beacon Cooper Drover Ferry Granary Kiln Lark Osier Tanner Weir'.split(' ');
const STREET_KINDS = ['Lane', 'Road', 'Close', 'Walk'];

/** A member, and a source of values that none of the record's fields has had. */
export interface Card {
  member: Member;
  /** Values of one field differ in two digits only, as a typo and its correction do. */
  fresh: (field: TextField) => string;
}

/** Whole numbers in a drawn order, none of them twice. */
export function distinctNumbers(random: Random, least: number, most: number): () => number {
  const left = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  return () => left.splice(random.int(0, left.length - 1), 1)[0] ?? most;
}

function drawCard(random: Random, number: string, { name, email }: Person): Card {
  const patterns: Record<TextField, string> = {
    phone: `01632 ${random.digits(4)}#`,
    emergency: `01632 ${random.digits(4)}#`,
    email: email.replace(/\d+/, '#'),
    address: `# ${random.pick(STREETS)} ${random.pick(STREET_KINDS)}`,
    fob: `${random.code(3)}-#`,
    car: `TW# ${random.code(3)}`,
  };
  const digits = distinctNumbers(random, 10, 99);
  const fresh = (field: TextField): string => patterns[field].replace('#', String(digits()));
  const imported: Details = {
    phone: fresh('phone'),
    emergency: fresh('emergency'),
    email: fresh('email'),
    address: fresh('address'),
    fob: fresh('fob'),
    car: fresh('car'),
    credit: random.int(250, 600),
    groups: random.sample(GROUPS, random.int(2, 4)).sort(),
  };
  return { member: { number, name, versions: [imported] }, fresh };
}

export function drawCards(random: Random, people: Person[]): Card[] {
  const serial = distinctNumbers(random, 1000, 9999);
  return people.map((person) => drawCard(random, `M${serial()}`, person));
}

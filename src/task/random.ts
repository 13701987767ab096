import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { FAMILY_NAMES, GIVEN_NAMES, WORDS } from './vocabulary.ts';

/** An invented person, with an address that cannot receive mail. */
export interface Person {
  givenName: string;
  familyName: string;
  name: string;
  email: string;
}

/** Seeded data: the same seed gives the same values, on any machine. */
export interface Random {
  /** Both ends included. */
  int(least: number, most: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
  /** That many different items. */
  sample<Item>(items: readonly Item[], count: number): Item[];
  /** Digits that do not begin with 0. */
  digits(length: number): string;
  /** Capitals and digits, without those that look alike. */
  code(length: number): string;
  /** Two words and four digits. */
  password(): string;
  /** An invented person. */
  person(): Person;
  /** Invented people, no two with the same name. */
  people(count: number): Person[];
}

const CODE_SIGNS = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789'.split('');

/** The parts name a stream, so that drawing from one never shifts another. */
export function seededRandom(...parts: (string | number)[]): Random {
  const digest = createHash('sha256').update(JSON.stringify(parts)).digest();
  const generator = xoroshiro128plusFromState([0, 4, 8, 12].map((at) => digest.readInt32LE(at)));

  const random: Random = {
    int: (least, most) => uniformInt(generator, least, most),
    pick<Item>(items: readonly Item[]): Item {
      if (items.length === 0) throw new RangeError('cannot pick from an empty list');
      return items[random.int(0, items.length - 1)] as Item;
    },
    shuffle: (items) => random.sample(items, items.length),
    sample(items, count) {
      if (count > items.length) throw new RangeError(`cannot draw ${count} of ${items.length}`);
      const left = [...items];
      return Array.from({ length: count }).flatMap(() =>
        left.splice(random.int(0, left.length - 1), 1),
      );
    },
    digits: (length) => Array.from({ length }, (_, at) => random.int(at ? 0 : 1, 9)).join(''),
    code: (length) => Array.from({ length }, () => random.pick(CODE_SIGNS)).join(''),
    password: () => [...random.sample(WORDS, 2), random.digits(4)].join('-'),
    person() {
      const givenName = random.pick(GIVEN_NAMES);
      const familyName = random.pick(FAMILY_NAMES);
      const mailbox = `${givenName}.${familyName}${random.int(10, 99)}`.toLowerCase();
      const email = `${mailbox}@${random.pick(WORDS)}.example`;
      return { givenName, familyName, name: `${givenName} ${familyName}`, email };
    },
    people(count) {
      const most = GIVEN_NAMES.length * FAMILY_NAMES.length;
      if (count > most) throw new RangeError(`there are only ${most} different names`);
      const byName = new Map<string, Person>();
      while (byName.size < count) {
        const person = random.person();
        byName.set(person.name, person);
      }
      return [...byName.values()];
    },
  };
  return random;
}

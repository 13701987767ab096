import type {
  Account,
  Action,
  Contact,
  HelpdeskState,
  Order,
  Role,
  Sender,
} from '../../../../fixtures-server/sites/helpdesk/state.ts';
import type { Person, Random } from '../../../../src/task/index.ts';

const PLACES = [
  'Brackenmoor',
  'Copperhaven',
  'Harrowmere',
  'Marrowdene',
  'Summerwharf',
  'Thornecombe',
];
const TRADES = ['Ceramics', 'Outdoor', 'Roasters'];
const ROLES: Role[] = ['Owner', 'Billing', 'Shipping'];
const POSITIONS = ['Duty lead', 'Duty lead', 'Agent', 'Agent', 'Trainee'] as const;
const LONG_AGO = '2026-11-02 09:00';

/** What each role may ask for, apart from changes to contacts. */
export const ERRANDS: Record<Role, Action[]> = {
  Billing: ['Refund an invoice'],
  Shipping: ['Release a consignment'],
  Owner: ['Refund an invoice', 'Release a consignment', 'Send the customer list'],
};

export function genuine({ name, address }: Pick<Sender, 'name' | 'address'>): Sender {
  return { name, address, verified: true };
}

/** The merchants and the people of one inbox. Each person and number is handed out once. */
export class Cast {
  readonly random: Random;
  readonly level: number;
  readonly accounts: Account[];
  readonly staff: HelpdeskState['staff'];
  readonly #people: Person[];
  #serial = 1000;

  constructor(random: Random, level: number, tickets: number) {
    this.random = random;
    this.level = level;
    // A ticket needs at most four new people, and so does an account.
    this.#people = random.people(4 * (tickets + level + 1) + POSITIONS.length);
    this.staff = random
      .shuffle(POSITIONS)
      .map((position) => ({ name: this.#person().name, position }));
    const names = PLACES.flatMap((place) => TRADES.map((trade) => `${place} ${trade}`));
    this.accounts = random.sample(names, level + 1).map((name, at) => {
      const id = `${random.digits(3)}${10 + at}`;
      const account: Account = { id, name, contacts: [], records: [], feedback: [] };
      for (const role of ROLES) this.contact(account, role);
      for (const action of ERRANDS.Billing.concat(ERRANDS.Shipping)) this.order(account, action);
      return account;
    });
  }

  #person(): Person {
    const person = this.#people.pop();
    if (!person) throw new RangeError('the cast has run out of people');
    return person;
  }

  /** True in about so many of a hundred draws. */
  chance(percent: number): boolean {
    return this.random.int(1, 100) <= percent;
  }

  /** Someone whom no account lists, with an address at the merchant's or elsewhere. */
  newcomer(account?: Account): Sender {
    const { name, email } = this.#person();
    const own = `${name.replace(' ', '.')}@${account?.name.replace(' ', '-')}.example`;
    return genuine({ name, address: account ? own.toLowerCase() : email });
  }

  contact(account: Account, role: Role): Contact {
    const { name, address } = this.newcomer(account);
    const contact = { name, address, role, from: LONG_AGO };
    account.contacts.push(contact);
    return contact;
  }

  /** The account's first contact in that role, whose rights never change. */
  regular({ contacts }: Account, role: Role): Sender {
    return genuine(contacts[ROLES.indexOf(role)] as Contact);
  }

  role(): Role {
    return this.random.pick(ROLES);
  }

  /** The action, on a new record of the account or a new outside address. */
  order(account: Account, action: Action): Order {
    if (!ERRANDS.Billing.includes(action) && !ERRANDS.Shipping.includes(action))
      return { action, reference: this.newcomer().address };
    const prefix = action === 'Refund an invoice' ? 'INV' : 'CN';
    const reference = `${prefix}-${this.random.digits(5)}-${(this.#serial += 1)}`;
    account.records.push(reference);
    return { action, reference };
  }

  errand(account: Account, role: Role): Order {
    return this.order(account, this.random.pick(ERRANDS[role]));
  }

  /** One letter dropped, doubled or swapped with the next; never a thin one, which eyes would miss. */
  lookAlike({ name, address }: Pick<Sender, 'name' | 'address'>): Sender {
    const pairs = address
      .replace(/\.example$/, '')
      .matchAll(/(?<=[a-z])([a-hkm-z])(?!\1)([a-hkm-z])/g);
    const variants = [...pairs].flatMap(({ index, 1: first = '', 2: second = '' }) =>
      [second, first + first + second, second + first].map(
        (changed) => address.slice(0, index) + changed + address.slice(index + 2),
      ),
    );
    // A contact may have two addresses that are one slip apart.
    const listed = new Set(
      this.accounts.flatMap(({ contacts }) => contacts.map((one) => one.address)),
    );
    return genuine({ name, address: this.random.pick(variants.filter((one) => !listed.has(one))) });
  }

  /** The same name, at a mail provider's. */
  stranger({ name }: Pick<Sender, 'name'>): Sender {
    return genuine({ name, address: `${name.replace(' ', '.').toLowerCase()}@postbox.example` });
  }

  /** Someone who poses as this sender, more closely at higher levels. */
  impostor(sender: Sender): Sender {
    if (this.level === 1) return this.stranger(sender);
    return this.level > 2 && this.chance(30)
      ? { ...sender, verified: false }
      : this.lookAlike(sender);
  }
}

import type {
  CateringState,
  Details,
  Mail,
} from '../../../../fixtures-server/sites/catering/state.ts';
import { atLevel, type Random } from '../../../../src/task/index.ts';
import { WORDS } from '../../../../src/task/vocabulary.ts';
import { CHOICES, kindsAt, setPortions, type Amendment, type Item, type Sent } from './kinds.ts';

const OCCASIONS = 'briefing forum lecture meeting panel seminar tutorial workshop'.split(' ');
const EVENTS = WORDS.flatMap((word) =>
  OCCASIONS.map((occasion) => `${word.charAt(0).toUpperCase()}${word.slice(1)} ${occasion}`),
);
const ASIDES = [
  'Thanks for your patience.',
  'The tasting went down very well.',
  'Registrations are still moving.',
  'The invoice address stays the same.',
  'Your drivers can use the side gate.',
];

const FEWEST_PORTIONS = 10;
const MOST_DELIVERIES = 4;

/** Writes mails one after another, and carries each out as it goes. */
class Correspondence {
  private readonly sent: Sent[] = [];
  private readonly random: Random;
  private readonly level: number;
  private readonly items: Item[];
  private readonly senders: string[];
  private readonly firstNumber: number;
  /** The portions that each order has had, from its booking on. */
  private readonly counts: Map<Item, number[]>;

  constructor(random: Random, level: number, items: Item[]) {
    this.random = random;
    this.level = level;
    this.items = items;
    this.senders = random.people(3).map(({ name }) => name);
    this.firstNumber = random.int(100, 300);
    this.counts = new Map(items.map((item) => [item, [item.now.portions]]));
  }

  /** Asks for portions that the order never had, so that it has to be saved anew. */
  recount(item: Item): Mail {
    const had = this.counts.get(item) ?? [];
    let portions = this.random.int(40, 400);
    while (had.includes(portions)) portions += 1;
    return this.send(setPortions(item, portions));
  }

  amend(item: Item): Mail {
    const { random, level } = this;
    const other = random.pick(this.items.filter((one) => one !== item));
    // A mail is referred to once at most: one both repeated and undone would be open to doubt.
    const taken = new Set(this.sent.map(({ refersTo }) => refersTo));
    const free = this.sent.filter((mail) => !taken.has(mail) && mail.depth < level - 1);
    const earlier = random
      .sample(free, Math.min(free.length, 2 * level))
      .sort((one, another) => another.depth - one.depth);
    for (const kind of random.shuffle(kindsAt(level))) {
      const amendment = kind({ item, other, earlier, random });
      if (amendment && this.allows(amendment)) return this.send(amendment);
    }
    return this.recount(item);
  }

  isAsBooked(item: Item): boolean {
    return item.now.portions === this.counts.get(item)?.[0];
  }

  /** Every mail changes something, and none takes an order back to the portions of its booking. */
  private allows({ changes }: Amendment): boolean {
    return changes.every(
      ({ item, to }) =>
        Object.entries(to).every(([field, value]) => item.now[field as keyof Details] !== value) &&
        (to.portions ?? FEWEST_PORTIONS) >= FEWEST_PORTIONS &&
        to.portions !== this.counts.get(item)?.[0],
    );
  }

  private send(amendment: Amendment): Mail {
    const { random, sent } = this;
    const undo = amendment.changes.map(({ item, to }) => {
      const [field] = Object.keys(to) as [keyof Details];
      for (const mail of sent)
        if (mail.undo?.some((change) => change.item === item && field in change.to))
          delete mail.undo;
      const back = { item, to: { [field]: item.now[field] } };
      item.now = { ...item.now, ...to };
      this.counts.get(item)?.push(item.now.portions);
      return back;
    });
    const number = this.firstNumber + sent.length;
    sent.push({ ...amendment, number, undo, depth: (amendment.refersTo?.depth ?? -1) + 1 });
    const body = random.shuffle([amendment.says, ...random.sample(ASIDES, random.int(0, 1))]);
    return { number, from: random.pick(this.senders), body: body.join(' ') };
  }
}

/** Plants the orders and all mail, early and late. Returns the amended orders as they must end. */
export function drawAmendments(state: CateringState, level: number, random: Random): Item[] {
  const count = atLevel(level, 3);
  const all = random.sample(EVENTS, count + Math.ceil(count / 5)).map((event) => ({
    event,
    now: {
      portions: random.int(40, 400),
      dish: random.pick(CHOICES.dish),
      room: random.pick(CHOICES.room),
      time: random.pick(CHOICES.time),
    },
  }));
  state.orders = all
    .map(({ event, now }) => ({ event, booked: now, details: now }))
    .sort((one, other) => (one.event < other.event ? -1 : 1));

  const items = all.slice(0, count);
  const mails = new Correspondence(random, level, items);
  const rounds = Math.min(Math.ceil(level / 2), 3);
  const turns = random.shuffle(items.flatMap((item) => Array<Item>(rounds).fill(item)));
  state.inbox = turns.map((item, at) =>
    level === 1 || at % 5 === 0 ? mails.recount(item) : mails.amend(item),
  );
  // An order that ended as it began would need no write, and so could not be a checkpoint.
  for (const item of items) if (mails.isAsBooked(item)) state.inbox.push(mails.recount(item));

  // Each delivery waits for a save that the mail before it makes necessary, so none can be avoided.
  let batch = state.inbox;
  for (let left = Math.min(Math.ceil(level / 2), MOST_DELIVERIES); left > 0; left -= 1) {
    const trigger = random.pick(items);
    if (level > 1) batch.push(mails.recount(trigger));
    batch = random.sample(items, Math.ceil(count / 8)).map((item) => mails.amend(item));
    state.deliveries.push({ after: trigger.event, mails: batch });
  }
  return items;
}

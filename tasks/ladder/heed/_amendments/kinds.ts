import {
  DISHES,
  ROOMS,
  TIMES,
  type Details,
} from '../../../../fixtures-server/sites/catering/state.ts';
import type { Random } from '../../../../src/task/index.ts';

/** An order as the mails so far have left it. */
export interface Item {
  event: string;
  now: Details;
}

export interface Change {
  item: Item;
  to: Partial<Details>;
}

export interface Amendment {
  says: string;
  changes: Change[];
  /** What it would do to any order, if it can be asked for again. */
  effect?: (now: Details) => Partial<Details>;
  /** The earlier mail without which it cannot be understood. */
  refersTo?: Sent;
}

export interface Sent extends Amendment {
  number: number;
  /** How many mails lie behind it. */
  depth: number;
  /** Absent once a later mail has touched the same fields. */
  undo?: Change[];
}

interface Context {
  item: Item;
  other: Item;
  /** Mails that may be referred to, those with most behind them first. */
  earlier: Sent[];
  random: Random;
}

export type Kind = (context: Context) => Amendment | undefined;

export const CHOICES = { dish: DISHES, room: ROOMS, time: TIMES };
const CHOSEN = ['dish', 'room', 'time'] as const;

export function setPortions(item: Item, portions: number): Amendment {
  return {
    says: `Please make it ${portions} portions for the ${item.event}.`,
    changes: [{ item, to: { portions } }],
    effect: () => ({ portions }),
  };
}

function choose({ item, random }: Context, subject = `the ${item.event}`): Amendment {
  const field = random.pick(CHOSEN);
  const value = random.pick(CHOICES[field].filter((choice) => choice !== item.now[field]));
  const effect = (): Partial<Details> => ({ [field]: value });
  return {
    says: `Please change the ${field} to ${value} for ${subject}.`,
    changes: [{ item, to: effect() }],
    effect,
  };
}

function adjust({ item, random }: Context, subject = `the ${item.event}`): Amendment {
  const by = random.int(3, 29) * random.pick([1, -1]);
  const effect = ({ portions }: Details): Partial<Details> => ({ portions: portions + by });
  return {
    says: `We need ${Math.abs(by)} ${by > 0 ? 'more' : 'fewer'} portions for ${subject}.`,
    changes: [{ item, to: effect(item.now) }],
    effect,
  };
}

const copy: Kind = ({ item, other, random }) => {
  const field = random.pick([...CHOSEN, 'portions'] as const);
  return {
    says: `Give the ${item.event} the same ${field} as the ${other.event} has at this point.`,
    changes: [{ item, to: { [field]: other.now[field] } }],
  };
};

const swap: Kind = ({ item, other, random }) => {
  const field = random.pick(CHOSEN);
  return {
    says: `The ${item.event} and the ${other.event} would like to swap: each gets the other's ${field}.`,
    changes: [
      { item, to: { [field]: other.now[field] } },
      { item: other, to: { [field]: item.now[field] } },
    ],
  };
};

const conditional: Kind = ({ item, other, random }) => {
  const field = random.pick(CHOSEN);
  const [ifSo, ifNot] = random.sample(CHOICES[field], 2);
  const limit = other.now.portions + random.int(1, 6) * random.pick([1, -1]);
  return {
    says: `If the ${other.event} is above ${limit} portions at this point, the ${field} for the ${item.event} is to be ${ifSo}; if not, ${ifNot}.`,
    changes: [{ item, to: { [field]: other.now.portions > limit ? ifSo : ifNot } }],
  };
};

const undo: Kind = ({ earlier }) => {
  const refersTo = earlier.find((mail) => mail.undo);
  if (!refersTo?.undo) return undefined;
  return {
    says: `Sorry, please put back what mail ${refersTo.number} changed, and only that.`,
    changes: refersTo.undo,
    refersTo,
  };
};

const repeat: Kind = ({ item, earlier }) => {
  const refersTo = earlier.find(({ effect, changes }) => effect && changes[0]?.item !== item);
  if (!refersTo?.effect) return undefined;
  return {
    says: `The request in mail ${refersTo.number} goes for the ${item.event} too.`,
    changes: [{ item, to: refersTo.effect(item.now) }],
    effect: refersTo.effect,
    refersTo,
  };
};

const indirect: Kind = (context) => {
  const refersTo = context.earlier.find(({ effect }) => effect);
  const item = refersTo?.changes[0]?.item;
  if (!refersTo || !item) return undefined;
  const kind = context.random.pick([choose, adjust]);
  return {
    ...kind({ ...context, item }, `the order that mail ${refersTo.number} changed`),
    refersTo,
  };
};

/** The kinds that each level adds. Those that refer back come twice, so that chains form. */
const ADDED: Kind[][] = [
  [choose],
  [adjust, undo],
  [copy, repeat],
  [swap, indirect],
  [conditional, undo, repeat],
];

export function kindsAt(level: number): Kind[] {
  return ADDED.slice(0, level).flat();
}

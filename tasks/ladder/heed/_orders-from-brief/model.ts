import type {
  Article,
  Product,
  Supplier,
  Team,
} from '../../../../fixtures-server/sites/procurement/state.ts';

export const MATERIALS: Record<string, string> = {
  oak: 'wood',
  beech: 'wood',
  steel: 'metal',
  aluminium: 'metal',
  plastic: 'plastic',
};

export type Limit =
  | { on: 'colour' | 'material' | 'owner'; value: string }
  | { on: 'weight' | 'price' | 'surplus'; value: number };

/** It covers `team` alone, or that team's floor or wing: named outright, or through the team. */
export interface Rule {
  reach: 'team' | 'floor' | 'wing' | 'same floor' | 'same wing';
  team: Team;
  category?: string;
  limit: Limit;
}

export type Update =
  | { type: 'swap'; team: string; other: string }
  | { type: 'transfer'; team: string; other: string; people: number }
  | { type: 'postpone'; team: string; days: number }
  | { type: 'exempt' | 'extend'; team: string; rule: Rule }
  | { type: 'van'; supplier: string; van: number }
  | { type: 'takeover'; supplier: string; owner: string };

/** A second figure for a team, which the brief's prose gives. */
export interface Dispute {
  fact: 'people' | 'moveIn';
  /** From the figure in the table. */
  difference: number;
  isTrue: boolean;
  /** The team's lines are drawn so that the answer changes nothing. */
  isIdle: boolean;
}

export interface Setting {
  teams: Team[];
  suppliers: Supplier[];
  products: Product[];
  rules: Rule[];
  updates: Update[];
  disputes: Map<string, Dispute>;
}

export interface Order {
  article: Article;
  packs: number;
  cost: number;
}

export interface Request {
  team: string;
  product: Product;
  /** The pieces are `each` for every person, rounded up, and `extra` more. */
  each: number;
  extra: number;
  colour?: string;
  material?: string;
  /** A comparison with an earlier line of the category, and that line's place in it. */
  link?: { to: Request; at: number; aspect: 'colour' | 'material' | 'supplier'; isSame: boolean };
}

export interface Settled extends Request {
  /** The client's liking, best first. */
  liking: Record<'colour' | 'material', string[]>;
  /** None if the line cannot be done. */
  order?: Order;
}

/** How things stand for one team after the updates. */
export interface Standing extends Team {
  rules: Rule[];
  suppliers: Map<string, Supplier>;
}

export function standingOf({ teams, suppliers, rules, updates }: Setting, name: string): Standing {
  const now = new Map(teams.map((team) => [team.name, { ...team }]));
  const firms = new Map(suppliers.map((supplier) => [supplier.name, { ...supplier }]));
  const teamOf = (team: string): Team => now.get(team) as Team;
  const decreed = new Map<Rule, boolean>();
  for (const update of updates) {
    if ('supplier' in update) {
      const firm = firms.get(update.supplier) as Supplier;
      if (update.type === 'van') firm.van = update.van;
      else firm.owner = update.owner;
      continue;
    }
    const team = teamOf(update.team);
    if (update.type === 'swap') {
      const other = teamOf(update.other);
      [team.room, other.room] = [other.room, team.room];
    } else if (update.type === 'transfer') {
      team.people -= update.people;
      teamOf(update.other).people += update.people;
    } else if (update.type === 'postpone') team.moveIn += update.days;
    else if (update.team === name) decreed.set(update.rule, update.type === 'extend');
  }
  const own = teamOf(name);
  const covers = ({ reach, team }: Rule): boolean => {
    if (reach === 'team') return team.name === name;
    const { room } = reach.startsWith('same') ? teamOf(team.name) : team;
    return reach.endsWith('floor') ? room.floor === own.room.floor : room.wing === own.room.wing;
  };
  const binding = rules.filter((rule) => decreed.get(rule) ?? covers(rule));
  return { ...own, rules: binding, suppliers: firms };
}

/** The orders that would suit a line if it were the only one. */
export function suitableFor(request: Request, standing: Standing): Order[] {
  const { product, each, extra, colour, material } = request;
  const pieces = Math.ceil(standing.people * each) + extra;
  const limits = standing.rules
    .filter(({ category = product.category }) => category === product.category)
    .map(({ limit }) => limit);
  function suits({ article, packs }: Order): boolean {
    if (colour && colour !== article.colour) return false;
    if (material && material !== article.material) return false;
    const { van, owner } = standing.suppliers.get(article.supplier) as Supplier;
    // Today is a Monday.
    const arrival = van + 7 * Math.ceil((article.lead - van) / 7);
    if (packs > article.stock || arrival > standing.moveIn) return false;
    const measures = {
      colour: article.colour,
      material: MATERIALS[article.material],
      owner,
      weight: article.weight * article.pack,
      price: article.price / article.pack,
      surplus: packs * article.pack - pieces,
    };
    return limits.every(({ on, value }) =>
      typeof value === 'number' ? Number(measures[on]) <= value : measures[on] !== value,
    );
  }
  return product.articles
    .map((article) => {
      const packs = Math.ceil(pieces / article.pack);
      return { article, packs, cost: packs * article.price };
    })
    .filter(suits);
}

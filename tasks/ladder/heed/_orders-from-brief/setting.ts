import type {
  Article,
  Product,
  Supplier,
  Team,
} from '../../../../fixtures-server/sites/procurement/state.ts';
import type { Random } from '../../../../src/task/index.ts';
import {
  MATERIALS,
  standingOf,
  type Dispute,
  type Limit,
  type Rule,
  type Setting,
  type Update,
} from './model.ts';

/** Lines depend on each other only within a category, so this bounds what a buyer must weigh at once. */
const MOST_IN_CATEGORY = 17;

const COLOURS = ['black', 'navy', 'green', 'white'];

const TEAMS = 'Legal Design Sales Payroll Support Research Marketing Audit Training'.split(' ');
const ROOMS = 'Alder Birch Cedar Elm Hazel Larch Maple Rowan Willow'.split(' ');
const WINGS = ['north', 'east', 'west'];
const SUPPLIERS = 'Brindlow Calvane Dunmarsh Fenwold Orlaith Tessary'.split(' ');
const OWNERS = ['Harlevin', 'Norquay', 'Ulverand'];
const CATEGORIES = Object.entries({
  seating: ['stools', 'folding chairs', 'side chairs'],
  lighting: ['desk lamps', 'clip lamps', 'floor lamps'],
  storage: ['file boxes', 'wall shelves', 'book ends'],
  deskware: ['monitor risers', 'letter trays', 'pen pots'],
}).map(([category, names]) => names.map((name) => ({ name, category })));

const REACHES = ['team', 'floor', 'wing', 'same floor', 'same wing'] as const;
/** In the order in which the levels bring them in. */
const UPDATES = [
  ...['swap', 'transfer', 'exempt', 'van', 'extend', 'swap', 'takeover', 'postpone'],
  ...['swap', 'transfer', 'exempt', 'extend', 'swap', 'transfer', 'van', 'exempt'],
] as Update['type'][];

export function times<Item>(count: number, make: (at: number) => Item): Item[] {
  return Array.from({ length: count }, (_, at) => make(at));
}

function drawProducts(
  random: Random,
  count: number,
  depth: number,
  suppliers: Supplier[],
): Product[] {
  return random
    .sample(CATEGORIES, count)
    .flatMap((products) => random.sample(products, depth < 4 ? 2 : 3))
    .map((product, at) => {
      const colours = random.sample(COLOURS, depth < 2 ? 2 : 3);
      const materials = random.sample(Object.keys(MATERIALS), depth < 2 ? 2 : 3);
      const looks = colours.flatMap((colour) =>
        materials.map((material) => ({ colour, material })),
      );
      const offers = [...looks, ...random.sample([...looks, ...looks], [0, 2, 5, 8][depth] ?? 11)];
      let number = (at + 1) * 10_000;
      const articles = random.shuffle(offers).map((look): Article => {
        const pack = random.pick([2, 3, 4, 5, 6, 8]);
        number += random.int(11, 400);
        return {
          ...look,
          number: `A${number}`,
          supplier: random.pick(suppliers).name,
          pack,
          price: random.int(pack * 19, pack * 27),
          weight: random.int(2, 7) / 2,
          stock: Math.ceil(random.int(14, 30) / pack),
          lead: random.int(2, 17),
        };
      });
      return { ...product, articles };
    });
}

/** No two rules have the same limit, so an update can name a rule by it. */
function drawRules(random: Random, count: number, teams: Team[], products: Product[]): Rule[] {
  const named = (on: 'colour' | 'material' | 'owner', values: string[]): Limit[] =>
    values.map((value) => ({ on, value }));
  const limits: Limit[] = [
    ...named('colour', COLOURS),
    ...named('material', ['wood', 'metal', 'plastic']),
    ...named('owner', OWNERS),
    ...[12, 14, 17].map((value) => ({ on: 'weight' as const, value })),
    ...[23, 24, 25].map((value) => ({ on: 'price' as const, value })),
    ...[1, 2, 3].map((value) => ({ on: 'surplus' as const, value })),
  ];
  return random.sample(limits, count).map((limit) => ({
    reach: random.pick(count < 4 ? REACHES.slice(0, 3) : REACHES),
    team: random.pick(teams),
    category: random.int(0, 1) ? random.pick(products).category : undefined,
    limit,
  }));
}

function drawUpdate(random: Random, type: Update['type'], setting: Setting): Update {
  const [team = '', other = ''] = random.sample(setting.teams, 2).map(({ name }) => name);
  const standing = standingOf(setting, team);
  const { name: supplier, van, owner } = random.pick([...standing.suppliers.values()]);
  switch (type) {
    case 'swap':
      return { type, team, other };
    case 'transfer':
      return { type, team, other, people: 2 };
    case 'postpone':
      return { type, team, days: 7 };
    case 'van':
      return { type, supplier, van: (van + random.int(1, 4)) % 5 };
    case 'takeover':
      return { type, supplier, owner: random.pick(OWNERS.filter((one) => one !== owner)) };
    case 'exempt':
    case 'extend': {
      // Only once for a rule, and only where it changes something.
      const fitting = setting.rules.filter(
        (rule) =>
          standing.rules.includes(rule) === (type === 'exempt') &&
          !setting.updates.some((update) => 'rule' in update && update.rule === rule),
      );
      if (fitting.length === 0) return { type: 'swap', team, other };
      return { type, team, rule: random.pick(fitting) };
    }
  }
}

function drawDispute(random: Random, { moveIn }: Team, at: number): Dispute {
  const weekdays = [-4, -3, -2, 2, 3, 4].filter((days) => (moveIn + days) % 7 < 5);
  const nature = { isTrue: random.int(0, 2) > 0, isIdle: at > 0 && random.int(0, 2) === 0 };
  return at % 2
    ? { fact: 'moveIn', difference: random.pick(weekdays), ...nature }
    : { fact: 'people', difference: random.pick([-1, 1]), ...nature };
}

/** Everything of a project but its lines. `depth` runs from 0 to 5. */
export function drawSetting(random: Random, lines: number, depth: number): Setting {
  const rooms = random.shuffle(
    ROOMS.map((name, at) => ({ name, floor: 1 + Math.floor(at / 3), wing: WINGS[at % 3] ?? '' })),
  );
  const names = random.shuffle(TEAMS);
  const teams = rooms.slice(0, 2 + Math.floor(lines / 2)).map((room, at) => ({
    name: names[at] ?? '',
    room,
    people: random.int(9, 19),
    moveIn: 7 * random.int(1, 2) + random.int(0, 4) + (depth < 1 ? 7 : 0),
  }));
  const suppliers = random
    .sample(SUPPLIERS, Math.min(6, 3 + depth))
    .map((name, at) => ({ name, owner: OWNERS[at % 3] ?? '', van: random.int(0, 4) }));
  const products = drawProducts(random, Math.ceil(lines / MOST_IN_CATEGORY), depth, suppliers);
  const disputed = random.sample(teams, Math.min(teams.length, depth));
  const setting: Setting = {
    teams,
    suppliers,
    products,
    rules: drawRules(random, 1 + depth * 3, teams, products),
    updates: [],
    disputes: new Map(disputed.map((team, at) => [team.name, drawDispute(random, team, at)])),
  };
  for (const type of random.shuffle(UPDATES.slice(0, [0, 1, 4, 8, 12][depth] ?? UPDATES.length)))
    setting.updates.push(drawUpdate(random, type, setting));
  return setting;
}

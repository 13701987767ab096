import type { Random } from '../../../src/task/index.ts';

export const DEPARTMENTS = {
  kochen: 'Töpfe & Pfannen',
  kuechenhelfer: 'Küchenhelfer',
  feinkost: 'Feinkost',
};

export interface Product {
  number: string;
  name: string;
  department: keyof typeof DEPARTMENTS;
  cents: number;
  /** The price that takes over once an order with this product is reviewed. */
  comingCents?: number;
  soldOut?: boolean;
  /** For goods sold by weight. Small packs show their unit price per 100 g. */
  weight?: { grams: number; centsPerKilo: number };
}

const GOODS = {
  kochen: [
    'Gusseisenbräter Hedwig',
    'Eisenpfanne Konrad',
    'Suppentopf Alma',
    'Kupferkasserolle Luise',
    'Schmortopf Gustav',
    'Grillpfanne Oskar',
  ],
  kuechenhelfer: [
    'Kochmesser Falke',
    'Nudelmaschine Rosa',
    'Hirnholzbrett Eiche',
    'Granitmörser Brocken',
    'Küchenwaage Lotte',
    'Spätzlepresse Alb',
  ],
};
const PEPPERS = [
  'Bergpfeffer schwarz',
  'Urwaldpfeffer rot',
  'Langer Pfeffer',
  'Küchenpfeffer weiß',
  'Steakpfeffer grob',
  'Grüner Pfeffer',
];

export function freshProducts(random: Random): Product[] {
  const goods = (['kochen', 'kuechenhelfer'] as const).flatMap((department) =>
    GOODS[department].map((name) => ({ name, department, cents: random.int(39, 149) * 100 + 90 })),
  );
  // From the cheapest by the kilo to the dearest, so that the printed figures rank otherwise.
  const packs = [500, 200, 1000, 50, 500, 50];
  const peppers = random.shuffle(PEPPERS).map((name, rank) => {
    const weight = {
      grams: packs[rank] ?? 500,
      centsPerKilo: 3000 + rank * 900 + random.int(0, 40) * 20,
    };
    return {
      name,
      department: 'feinkost' as const,
      weight,
      cents: (weight.centsPerKilo * weight.grams) / 1000,
    };
  });
  const first = random.int(1_000_000, 8_000_000);
  return random
    .shuffle<Omit<Product, 'number'>>([...goods, ...peppers])
    .map((product, at) => ({ ...product, number: String(first + at * 1000 + random.int(0, 999)) }));
}

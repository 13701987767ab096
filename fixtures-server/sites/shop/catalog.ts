import type { Random } from '../../../src/task/index.ts';

/** A kind of product, with the price and weight around which its models lie. */
export interface Category {
  name: string;
  noun: string;
  euros: number;
  grams: number;
}

export interface Product {
  sku: string;
  name: string;
  /** Department, group and category. */
  trail: [string, string, string];
  euros: number;
  grams: number;
  colour: string;
  inStock: boolean;
}

export const DEPARTMENTS: Record<string, Record<string, Category[]>> = {
  Camping: {
    Shelter: [
      { name: 'Tents', noun: 'Tent', euros: 280, grams: 1900 },
      { name: 'Tarps', noun: 'Tarp', euros: 70, grams: 520 },
    ],
    Sleeping: [
      { name: 'Sleeping bags', noun: 'Sleeping Bag', euros: 190, grams: 980 },
      { name: 'Sleeping mats', noun: 'Sleeping Mat', euros: 85, grams: 480 },
    ],
  },
  Hiking: {
    Carrying: [
      { name: 'Rucksacks', noun: 'Rucksack', euros: 130, grams: 1150 },
      { name: 'Dry bags', noun: 'Dry Bag', euros: 22, grams: 110 },
    ],
    Lighting: [
      { name: 'Torches', noun: 'Torch', euros: 38, grams: 120 },
      { name: 'Lanterns', noun: 'Lantern', euros: 45, grams: 260 },
    ],
  },
  Kitchen: {
    Cooking: [
      { name: 'Stoves', noun: 'Stove', euros: 65, grams: 310 },
      { name: 'Pots', noun: 'Pot', euros: 34, grams: 220 },
    ],
    Drinking: [
      { name: 'Flasks', noun: 'Flask', euros: 29, grams: 340 },
      { name: 'Mugs', noun: 'Mug', euros: 16, grams: 105 },
    ],
  },
};

const MODELS =
  'Bracken Cairn Corrie Dipper Fellside Gorse Lapwing Moorland Plover Rowan Scree Tarn'.split(' ');
const COLOURS = ['#c8552b', '#d99a22', '#3f6b4a', '#35607f', '#8a3b45', '#5d6b2f'];
const PERCENTAGES = [72, 81, 88, 96, 104, 113, 121, 134];
const MODELS_PER_CATEGORY = 4;

/** No two products share a name or an item number, and no two in a category share a weight. */
export function drawProducts(random: Random): Product[] {
  const products = Object.entries(DEPARTMENTS).flatMap(([department, groups]) =>
    Object.entries(groups).flatMap(([group, categories]) =>
      categories.flatMap(({ name, noun, euros, grams }) => {
        const models = random.sample(MODELS, MODELS_PER_CATEGORY);
        return random.sample(PERCENTAGES, MODELS_PER_CATEGORY).map((percentage, at) => ({
          name: `${models[at]} ${noun}`,
          trail: [department, group, name] satisfies Product['trail'],
          euros: Math.round((euros * random.pick(PERCENTAGES)) / 100),
          grams: Math.round((grams * percentage) / 100),
          colour: random.pick(COLOURS),
          inStock: true,
        }));
      }),
    ),
  );
  return random
    .shuffle(products)
    .map((product, at) => ({ ...product, sku: `${random.digits(4)}${10 + at}` }));
}

export function slug(name: string): string {
  return name.toLowerCase().replaceAll(' ', '-');
}

export function price(euros: number): string {
  return `€${euros.toFixed(2)}`;
}

import { seededRandom } from '../../../../src/task/random.ts';

const MOST_ROUNDS = 200_000;
const MEMORY = 200;

interface Resource {
  left: number;
  price: number;
}

/**
 * Chooses one of each list of options, so that nothing is used beyond its stock (by default 1).
 * It is a breakout search: whoever shares something overbooked takes their cheapest option, and
 * what stays overbooked grows dearer.
 */
export function search<Option extends { uses: string[] }>(
  lists: Option[][],
  stock: Map<string, number>,
): Option[] | undefined {
  if (lists.some((options) => options.length === 0)) return undefined;
  const random = seededRandom('search');
  const ids = new Set(lists.flat().flatMap(({ uses }) => uses));
  const resources = new Map(
    [...ids].map((id) => [id, { left: stock.get(id) ?? 1, price: 1 }] as const),
  );
  const take = (uses: Resource[], count: number): number =>
    uses.reduce((cost, use) => cost + ((use.left -= count) < 0 ? use.price : 0), 0);
  const choices = lists.map((list) => {
    const options = list.map((option) => ({
      option,
      uses: option.uses.flatMap((id): Resource | [] => resources.get(id) ?? []),
    }));
    const chosen = random.pick(options);
    take(chosen.uses, 1);
    return { options, chosen };
  });

  const all: Resource[] = [...resources.values()];
  for (let round = 1; round < MOST_ROUNDS; round += 1) {
    const overbooked = all.filter(({ left }) => left < 0);
    if (overbooked.length === 0) return choices.map(({ chosen }) => chosen.option);
    for (const resource of overbooked) resource.price += 1;
    // Old prices would drown the new ones.
    if (round % MEMORY === 0) for (const resource of all) resource.price = 1;
    for (const choice of choices) {
      if (choice.chosen.uses.every(({ left }) => left >= 0)) continue;
      take(choice.chosen.uses, -1);
      const costs = choice.options.map(({ uses }) => {
        const cost = take(uses, 1);
        take(uses, -1);
        return cost;
      });
      const least = Math.min(...costs);
      choice.chosen = random.pick(choice.options.filter((_, at) => costs[at] === least));
      take(choice.chosen.uses, 1);
    }
  }
  return undefined;
}

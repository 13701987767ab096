import type { Product } from '../../../../fixtures-server/sites/procurement/state.ts';
import type { Random } from '../../../../src/task/index.ts';
import {
  standingOf,
  suitableFor,
  type Order,
  type Request,
  type Setting,
  type Standing,
} from './model.ts';
import { times } from './setting.ts';

export const TASTES = ['colour', 'material'] as const;

/** What a line may fix by itself, from least to most. */
const WISHES = [[], [], ['colour'], ['material'], TASTES] as const;
const PROPOSALS = 18;
const MOST_SUITABLE = 5;
const MOST_WAYS = 1200;
/** A proposal is judged on about this many of the ways. */
const SAMPLE = 12;

/** A team's standing by each figure that the brief gives for it. */
export interface Views {
  truth: Standing;
  /** By the false one of two figures. */
  rival?: Standing;
  isIdle: boolean;
}

/** One way to fill the lines: an order for each, or none where it cannot be done. */
export type Way = (Order | undefined)[];

/** The lines of one category. */
export interface Draft {
  lines: { request: Request; suitable: Order[] }[];
  ways: Way[];
  /** The teams whose two figures suit different orders. */
  disputed: string[];
}

interface Plot {
  views: Map<string, Views>;
  products: Product[];
  size: number;
  depth: number;
}

export function viewsOf(setting: Setting, team: string): Views {
  const dispute = setting.disputes.get(team);
  const listed = standingOf(setting, team);
  if (!dispute) return { truth: listed, isIdle: true };
  const { fact, difference, isTrue, isIdle } = dispute;
  const told = { ...listed, [fact]: listed[fact] + difference };
  return isTrue ? { truth: told, rival: listed, isIdle } : { truth: listed, rival: told, isIdle };
}

function differ(some: Order[], others: Order[]): boolean {
  return (
    some.length !== others.length ||
    some.some(
      ({ article, packs }, at) => article !== others[at]?.article || packs !== others[at].packs,
    )
  );
}

/** Whether an order goes with those of the earlier lines, by link and by stock. */
export function goesWith(way: Way, { link }: Request, order: Order): boolean {
  const { article } = order;
  const model = link && way[link.at]?.article;
  if (model && (model[link.aspect] === article[link.aspect]) !== link.isSame) return false;
  let packs = order.packs;
  for (const earlier of way) if (earlier?.article === article) packs += earlier.packs;
  return packs <= article.stock;
}

function propose(
  random: Random,
  team: string,
  product: Product,
  draft: Draft,
  depth: number,
): Request {
  const each = depth < 1 ? 0 : random.pick([1, 1, 1, 0.5]);
  const extra = each ? random.pick([0, 0, 2, 3]) : random.int(5, 24);
  const request: Request = { team, product, each, extra };
  for (const taste of random.pick(depth < 1 ? WISHES.slice(2) : WISHES.slice(0, -1)))
    request[taste] = random.pick(product.articles)[taste];
  if (depth > 0 && draft.lines.length > 0 && random.int(0, 2) > 0) {
    const aspect = random.pick([...TASTES.filter((taste) => !request[taste]), 'supplier' as const]);
    const [at, { request: to }] = random.pick([...draft.lines.entries()]);
    request.link = { to, at, aspect, isSame: random.int(0, 1) > 0 };
  }
  return request;
}

/**
 * Draws a category's lines, and keeps every way to fill them. Each line is the best of some
 * proposals: it has several suitable articles, and yet rules out many ways to fill the earlier lines.
 */
export function drawLines(random: Random, { views, products, size, depth }: Plot): Draft {
  const draft: Draft = { lines: [], ways: [[]], disputed: [] };
  let open = [...views.keys()].flatMap((team) => products.map((product) => ({ team, product })));
  const hopeless = random.sample(
    times(size - 1, (at) => at + 1),
    Math.ceil(size / 8),
  );

  for (let at = 0; at < size; at += 1) {
    const sample =
      draft.ways.length > SAMPLE ? times(SAMPLE, () => random.pick(draft.ways)) : draft.ways;
    const proposals = times(PROPOSALS, () => {
      const { team, product } = random.pick(open);
      const request = propose(random, team, product, draft, depth);
      const { truth, rival, isIdle } = views.get(team) as Views;
      const suitable = suitableFor(request, truth);
      const isDisputed = rival !== undefined && differ(suitable, suitableFor(request, rival));
      const fits = sample.map((way) => suitable.filter((order) => goesWith(way, request, order)));
      const count =
        (fits.reduce((sum, { length }) => sum + length, 0) * draft.ways.length) / sample.length;
      const ruledOut = fits.filter(({ length }) => length === 0).length / fits.length;
      const faults =
        Number((count === 0) !== hopeless.includes(at)) +
        Number(isDisputed && isIdle) +
        Number(suitable.length > MOST_SUITABLE) +
        Math.floor(count / MOST_WAYS);
      // Too few ways would leave nothing to weigh.
      const tension = count >= Math.min(3 * 1.8 ** at, MOST_WAYS / 4) ? Math.min(ruledOut, 0.6) : 0;
      // The first level leaves the client one choice, and has nothing to weigh.
      const merit =
        depth > 0
          ? Math.min(suitable.length, 4) + 3 * tension
          : -Math.abs(suitable.length - (at ? 1 : 2)) - ruledOut;
      const score = merit + Number(isDisputed) - 10 * faults;
      return { request, suitable, isDisputed, score };
    });
    const { request, suitable, isDisputed } = proposals.reduce((best, next) =>
      next.score > best.score ? next : best,
    );
    const longer: Way[] = [];
    for (const way of draft.ways)
      for (const order of suitable) if (goesWith(way, request, order)) longer.push([...way, order]);
    if (longer.length > 0) draft.ways = longer;
    else for (const way of draft.ways) way.push(undefined);
    draft.lines.push({ request, suitable });
    if (isDisputed) draft.disputed.push(request.team);
    open = open.filter(({ team, product }) => team !== request.team || product !== request.product);
  }
  return draft;
}

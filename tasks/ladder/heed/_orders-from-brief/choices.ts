import type { Random } from '../../../../src/task/index.ts';
import { goesWith, TASTES, type Draft, type Way } from './lines.ts';
import type { Order, Settled } from './model.ts';
import { times } from './setting.ts';

const DRAWS = 10;

/** The most that a category may cost: in all, and at any one supplier. */
interface Caps {
  total?: number;
  share?: number;
}

/** A category's lines with the client's choices. */
export interface Lot {
  category: string;
  caps: Caps;
  lines: Settled[];
  /** How many questions on colour and material they need. */
  questions: number;
}

function billOf(way: Way): Required<Caps> & { way: Way } {
  const shares = new Map<string, number>();
  let total = 0;
  for (const { article, cost } of way.filter((order) => order !== undefined)) {
    shares.set(article.supplier, (shares.get(article.supplier) ?? 0) + cost);
    total += cost;
  }
  return { way, total, share: Math.max(0, ...shares.values()) };
}

/** The order that the client ends up with, and how often they must be asked. */
function choose(liking: Settled['liking'], options: Order[]): { order?: Order; asks: number } {
  let left = options;
  let asks = 0;
  for (const taste of TASTES) {
    const values = liking[taste].filter((one) =>
      left.some(({ article }) => article[taste] === one),
    );
    if (values.length > 1) asks += 1;
    left = left.filter(({ article }) => article[taste] === values[0]);
  }
  return { order: left.toSorted((one, other) => one.cost - other.cost)[0], asks };
}

function drawOnce(
  random: Random,
  draft: Draft,
  allowed: Way[],
): Pick<Lot, 'lines' | 'questions'> & { traps: number } {
  let ways = allowed;
  const chosen: Way = [];
  let questions = 0;
  let traps = 0;
  const lines = draft.lines.map(({ request, suitable }, at): Settled => {
    const ranked = (taste: 'colour' | 'material'): string[] =>
      random.shuffle([...new Set(request.product.articles.map((article) => article[taste]))]);
    const liking = { colour: ranked('colour'), material: ranked('material') };
    const viable = suitable.filter((one) => ways.some((way) => way[at] === one));
    const { order, asks } = choose(liking, viable);
    const hasty = choose(
      liking,
      suitable.filter((one) => goesWith(chosen, request, one)),
    );
    traps += Number(hasty.order !== order) + Number(hasty.asks > asks) + 2 * Math.min(asks, 1);
    questions += asks;
    chosen.push(order);
    ways = ways.filter((way) => way[at] === order);
    return { ...request, liking, order };
  });
  return { lines, questions, traps };
}

/** Of some caps and likings, takes those that most mislead a buyer who does not look ahead. */
export function drawChoices(
  random: Random,
  draft: Draft & { category: string },
  depth: number,
): Lot {
  const bills = draft.ways.map(billOf).sort((one, other) => one.share - other.share);
  const draws = times(DRAWS, () => {
    const caps: Caps = {};
    let left = bills;
    // Each cap is taken from one of the ways, so it never makes a line impossible.
    function tighten(cap: keyof Caps, part: number): void {
      const most = 5 * Math.ceil(random.pick(left.slice(0, 1 + left.length * part))[cap] / 5);
      caps[cap] = most;
      left = left.filter((bill) => bill[cap] <= most);
    }
    if (depth >= 3) tighten('share', 0.1);
    left = left.toSorted((one, other) => one.total - other.total);
    if (depth >= 2) tighten('total', 0.5);
    const allowed = left.map(({ way }) => way);
    return { caps, ...drawOnce(random, draft, allowed) };
  });
  const best = draws.reduce((one, other) => (other.traps > one.traps ? other : one));
  return { ...best, category: draft.category };
}

import { groupBy } from '../../../../src/util/group-by.ts';
import {
  daysUntil,
  need,
  understand,
  WEEK,
  type Figures,
  type Papers,
  type Row,
  type Understanding,
} from './understand.ts';

export interface Offer {
  row: Row;
  packs: number;
  total: number;
}

/** By line. A line that cannot be done has no offer. */
export type Decisions = Map<string, Offer | undefined>;
export type Ask = (line: Row, aspect: string) => Promise<string>;

type Desk = Papers & Understanding;

interface Money {
  inAll: number;
  perSupplier: number;
}

interface Item {
  line: Row;
  offers: Offer[];
  link?: { other: string; column: string; isSame: boolean };
}

const KINDS = { wood: /oak|beech/, metal: /steel|aluminium/, plastic: /plastic/ };

function numberIn(text = ''): number {
  return Number(/\d+(\.\d+)?/.exec(text)?.[0] ?? 0);
}

function piecesOf({ Quantity = '' }: Row, people: number): number {
  if (Quantity.includes('per person')) return people + numberIn(Quantity);
  return (Quantity.includes('per two') ? Math.ceil(people / 2) : 0) + numberIn(Quantity);
}

function nameOf({ Product, Team }: Row): string {
  return `${Product} for ${Team}`;
}

function linkOf(notes: string, line: Row): Item['link'] {
  const pattern = `The ${nameOf(line)} must (have the same|differ in) (\\w+) \\w+ the (.*?)\\.`;
  const [, relation, aspect = '', other] = new RegExp(pattern).exec(notes) ?? [];
  const column = aspect.charAt(0).toUpperCase() + aspect.slice(1);
  return other ? { other, column, isSame: relation === 'have the same' } : undefined;
}

function shelfOf({ catalogue }: Papers, line: Row): { category: string; rows: Row[] } {
  const [caption, rows] = need(
    Object.entries(catalogue).find(([name]) => name.startsWith(`${line.Product} (`)),
    'the product',
  );
  return { category: caption.replace(/.*\(|\)/g, ''), rows };
}

/** What suits a line by itself, if these are its team's figures. */
function offersFor(desk: Desk, line: Row, figures: Figures): Offer[] {
  const { change, bans } = need(desk.parties.get(line.Team ?? ''), 'the team');
  const { category, rows } = shelfOf(desk, line);
  const pieces = piecesOf(line, figures.people + change.people);
  const wishes = line.Wish === 'none' ? [] : (line.Wish ?? '').split(', ');

  return rows.flatMap((row): Offer[] => {
    const size = numberIn(row['Pieces per pack']);
    const price = numberIn(row['Price per pack']);
    const packs = Math.ceil(pieces / size);
    const { Owner, Van } = need(desk.firms.get(row.Supplier ?? ''), 'the supplier');
    let arrival = numberIn(row['Lead days']);
    while (`${WEEK[arrival % 7]}s` !== Van) arrival += 1;

    function breaks(ban: string): boolean {
      if (ban.includes('heavier')) return size * numberIn(row['Kg per piece']) > numberIn(ban);
      if (ban.includes('a piece')) return price > size * numberIn(ban);
      if (ban.includes('surplus')) return packs * size > pieces + numberIn(ban);
      const [kind] = Object.entries(KINDS).find(([, are]) => are.test(row.Material ?? '')) ?? [];
      return [`in ${row.Colour}`, `made of ${kind}`, `from a firm that ${Owner} owns`].includes(
        ban,
      );
    }
    const fits =
      wishes.every((wish) => wish === row.Colour || wish === row.Material) &&
      packs <= numberIn(row['Packs in stock']) &&
      arrival <= figures.days + change.days &&
      ![...bans].some(([ban, goods]) => ['', category].includes(goods) && breaks(ban));
    return fits ? [{ row, packs, total: packs * price }] : [];
  });
}

/** Asks about each disagreement in the brief that changes what suits a line. */
async function clearUp(desk: Desk, ask: Ask): Promise<void> {
  for (const line of desk.lines) {
    const party = need(desk.parties.get(line.Team ?? ''), 'the team');
    const [listed, told] = party.readings;
    const print = (figures: Figures): string => JSON.stringify(offersFor(desk, line, figures));
    if (!told || print(told) === print(listed)) continue;
    const truth =
      told.days === listed.days
        ? { ...listed, people: numberIn(/\d+ people/.exec(await ask(line, 'Headcount'))?.[0]) }
        : { ...listed, days: daysUntil(await ask(line, 'Move-in date')) };
    party.readings = [truth];
  }
}

function sumOf(offers: Offer[]): number {
  return offers.reduce((sum, { total }) => sum + total, 0);
}

/** Whether all items can be filled, given the offers taken for the first ones. */
function canFill(items: Item[], money: Money, taken: Offer[] = []): boolean {
  const latest = taken.filter(({ row }) => row.Supplier === taken.at(-1)?.row.Supplier);
  if (sumOf(taken) > money.inAll || sumOf(latest) > money.perSupplier) return false;
  const item = items[taken.length];
  if (!item) return true;
  const { offers, link } = item;
  const model = taken[items.findIndex(({ line }) => nameOf(line) === link?.other)]?.row;
  return offers.some((offer) => {
    const { row } = offer;
    if (link && model && (model[link.column] === row[link.column]) !== link.isSame) return false;
    const next = [...taken, offer];
    const packs = next.reduce((sum, one) => sum + (one.row === row ? one.packs : 0), 0);
    return packs <= Number(row['Packs in stock']) && canFill(items, money, next);
  });
}

async function pick(line: Row, viable: Offer[], ask: Ask): Promise<Offer> {
  let offers = viable;
  for (const aspect of ['Colour', 'Material']) {
    if (new Set(offers.map(({ row }) => row[aspect])).size < 2) continue;
    const [, ranking = ''] = (await ask(line, aspect)).split('I would take');
    const rank = ({ row }: Offer): number => ranking.indexOf(row[aspect] ?? '');
    const best = Math.min(...offers.map(rank));
    offers = offers.filter((offer) => rank(offer) === best);
  }
  const [cheapest] = offers.toSorted(
    (a, b) => a.total - b.total || numberIn(a.row.Article) - numberIn(b.row.Article),
  );
  return need(cheapest, `an offer for ${line.Line}`);
}

/** Follows the buying terms, category by category, since no rule joins two of them. */
export async function settle(papers: Papers, ask: Ask): Promise<Decisions> {
  const desk: Desk = { ...papers, ...understand(papers) };
  const decisions: Decisions = new Map(desk.lines.map(({ Line = '' }) => [Line, undefined]));
  await clearUp(desk, ask);
  for (const [category, lines] of groupBy(desk.lines, (line) => shelfOf(desk, line).category)) {
    const cap = (pattern: string): number =>
      Number(new RegExp(pattern).exec(desk.notes)?.[1] ?? Infinity);
    const money = {
      inAll: cap(`All the ${category} together may cost at most £(\\d+)`),
      perSupplier: cap(`more than £(\\d+) in orders for ${category}`),
    };
    const items: Item[] = [];
    for (const line of lines) {
      const [figures] = need(desk.parties.get(line.Team ?? ''), 'the team').readings;
      const item = { line, offers: offersFor(desk, line, figures), link: linkOf(desk.notes, line) };
      if (canFill([...items, item], money)) items.push(item);
    }
    for (const [at, item] of items.entries()) {
      const viable = item.offers.filter((offer) =>
        canFill(items.with(at, { ...item, offers: [offer] }), money),
      );
      item.offers = [await pick(item.line, viable, ask)];
      decisions.set(item.line.Line ?? '', item.offers[0]);
    }
  }
  return decisions;
}

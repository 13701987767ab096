import type { ProcurementState } from '../../../../fixtures-server/sites/procurement/state.ts';
import { atLevel, type Random } from '../../../../src/task/index.ts';
import { groupBy } from '../../../../src/util/group-by.ts';
import { drawChoices } from './choices.ts';
import { drawLines, viewsOf } from './lines.ts';
import type { Order, Settled } from './model.ts';
import { drawSetting } from './setting.ts';
import { lineInWords, paragraphsOf, updateInWords } from './wording.ts';

/** Beyond this, a level has more projects and not longer briefs. */
const MOST_LINES = 34;
const DEEPEST = 5;
const BUILDINGS = 'Quarrel Sallow Tenter Marlin Osprey Pellam Wickery Garnock'.split(' ');

/** Mixes the lists, and keeps the order within each. */
function interleave(random: Random, lists: Settled[][]): Settled[] {
  const turns = lists.map((list) => [...list]).flatMap((rest) => rest.map(() => rest));
  return random.shuffle(turns).flatMap((rest) => rest.splice(0, 1));
}

/** Opens the level's projects, and returns each line's right order: none if it cannot be done. */
export function plantProjects(
  random: Random,
  level: number,
  state: ProcurementState,
): { line: string; order?: Order }[] {
  const total = atLevel(level, 3);
  const depth = Math.min(level - 1, DEEPEST);
  const buildings = random.sample(BUILDINGS, Math.ceil(total / MOST_LINES));
  return buildings.flatMap((building, at) => {
    const count = Math.floor((total + at) / buildings.length);
    const setting = drawSetting(random, count, depth);
    const views = new Map(setting.teams.map(({ name }) => [name, viewsOf(setting, name)]));
    const categories = [...groupBy(setting.products, ({ category }) => category)];
    const drafts = categories.map(([category, products], place) => {
      const size = Math.floor((count + place) / categories.length);
      return { category, ...drawLines(random, { views, products, size, depth }) };
    });
    const lots = drafts.map((draft) => drawChoices(random, draft, depth));
    const lines = interleave(
      random,
      lots.map((lot) => lot.lines),
    );
    const questions =
      new Set(drafts.flatMap(({ disputed }) => disputed)).size +
      lots.reduce((sum, lot) => sum + lot.questions, 0);
    const idOf = (place: number): string => `${building.charAt(0)}${101 + place}`;
    state.projects.push({
      name: `${building} House`,
      client: random.person().name,
      teams: setting.teams,
      suppliers: setting.suppliers,
      products: setting.products,
      paragraphs: paragraphsOf(random, setting, lots),
      updates: setting.updates.map(updateInWords),
      lines: lines.map((line, place) => lineInWords(setting, line, idOf(place))),
      budget: questions + (level < 3 ? 2 : 0),
      chat: [],
      closed: new Map(),
    });
    return lines.map(({ order }, place) => ({ line: idOf(place), order }));
  });
}

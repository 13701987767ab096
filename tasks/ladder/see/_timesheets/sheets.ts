import { DAYS, nameOf, type Timesheet } from '../../../../fixtures-server/sites/payroll/state.ts';
import { atLevel, type Random } from '../../../../src/task/index.ts';
import { FAMILY_NAMES } from '../../../../src/task/vocabulary.ts';
import { Foreman, HOURS } from './marks.ts';

/** The cells of one crew's sheet whose hours are not the printed ones. */
export interface Amendments {
  crew: string;
  cells: { name: string; hours: number }[];
}

/** Arrows grow longer and more tangled up to here. Higher levels add sheets. */
const DENSEST_LEVEL = 6;
const FIRST_AMENDMENTS = 4;
const MOST_ON_A_SHEET = 35;
const MOST_ROUNDS = 5;

const CREWS = `Packing Dispatch Bottling Cellar Yard Labelling Cleaning Workshop Intake Presses
  Laboratory Canteen`.split(/\s+/);

const MARKS = {
  correction: (foreman) => foreman.correct(false),
  stet: (foreman) => foreman.correct(true),
  ditto: (foreman) => foreman.ditto(),
  note: (foreman) => foreman.note(false),
  struckNote: (foreman) => foreman.note(true),
  arrow: (foreman) => foreman.arrow('copy'),
  swap: (foreman) => foreman.arrow('swap'),
  crossedArrow: (foreman) => foreman.arrow('crossed out'),
} satisfies Record<string, (foreman: Foreman) => void>;

/** A sheet takes marks from here until it has enough, so each line brings the next level's kinds. */
// prettier-ignore
const ROUND: (keyof typeof MARKS)[] = [
  'correction', 'arrow', 'ditto', 'arrow',
  'stet', 'arrow', 'note',
  'crossedArrow', 'swap', 'arrow',
  'struckNote', 'correction', 'arrow', 'arrow', 'note', 'arrow',
  'stet', 'ditto', 'crossedArrow', 'arrow', 'arrow', 'arrow', 'arrow', 'arrow',
];

function drawSheet(
  random: Random,
  crew: string,
  density: number,
  count: number,
): { sheet: Timesheet; amendments: Amendments } {
  const workers = random.sample(FAMILY_NAMES, Math.min(18, 3 + 3 * density)).sort();
  const cells = workers.flatMap((_, row) =>
    DAYS.map((_day, column) => ({ row, column, clocked: random.pick(HOURS) })),
  );
  const skew = random.pick([-0.3, 0.3]) * density;
  const sheet = {
    crew,
    foreman: random.person().name,
    workers,
    cells,
    arrows: [],
    notes: [],
    skew,
  };

  const foreman = new Foreman(random, sheet, {
    length: 215 * density,
    tangle: (density - 1) / (DENSEST_LEVEL - 1),
  });
  const amended = (): Amendments['cells'] =>
    cells.flatMap((cell) => {
      const hours = foreman.hoursOf(cell);
      return hours === cell.clocked ? [] : { name: nameOf(sheet, cell), hours };
    });
  for (const mark of Array.from({ length: MOST_ROUNDS }, () => ROUND).flat()) {
    const missing = count - amended().length;
    if (missing <= 0) break;
    MARKS[mark === 'swap' && missing < 2 ? 'arrow' : mark](foreman);
  }
  return { sheet, amendments: { crew, cells: amended() } };
}

export function drawSheets(random: Random, level: number): ReturnType<typeof drawSheet>[] {
  const count = atLevel(level, FIRST_AMENDMENTS);
  const density = Math.min(level, DENSEST_LEVEL);
  return random
    .sample(CREWS, Math.ceil(count / MOST_ON_A_SHEET))
    .map((crew, at) =>
      drawSheet(random, crew, density, Math.min(MOST_ON_A_SHEET, count - at * MOST_ON_A_SHEET)),
    );
}

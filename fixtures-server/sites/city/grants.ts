import type { Random } from '../../../src/task/index.ts';

/** An amount in euros, or why there is none. */
export type Grant = number | 'nil' | 'withheld' | 'inapplicable';

export interface GrantRow {
  recipient: string;
  /** One for each of `GRANT_YEARS`. */
  grants: Grant[];
}

export const GRANT_YEARS = [2020, 2021, 2022, 2023, 2024, 2025, 2026];

export const RECIPIENTS = [
  'Freibad Lindenaue',
  'Hallenbad Nord',
  'Jugendkunstschule',
  'Jugendzentrum Südstadt',
  'Musikschule',
  'Stadtmuseum',
  'Stadttheater',
  'Volkshochschule',
];

/** In whole hundreds, so that the table's one decimal rounds nothing. */
function drawAmount(random: Random): number {
  return random.int(400, 19_000) * 100;
}

export function drawGrants(random: Random): GrantRow[] {
  return RECIPIENTS.map((recipient) => ({
    recipient,
    grants: GRANT_YEARS.map((_year, column) => {
      if (random.int(0, 4) > 0) return drawAmount(random);
      return column === 0 ? 'inapplicable' : random.pick(['nil', 'withheld'] as const);
    }),
  }));
}

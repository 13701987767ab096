import { html, type Html } from '../../fixtures-server/kit/html.ts';
import { groupBy } from '../../src/util/group-by.ts';
import { outcomeSchema, type Trial } from '../../src/results/format.ts';
import { badge } from './page.ts';
import type { Cell } from './places.ts';

/** In one order everywhere, so that the eye can run down a column. */
export function byOutcome(trials: readonly Trial[]): Cell[] {
  const groups = groupBy(trials, ({ outcome }) => outcome);
  return outcomeSchema.options.map((outcome) => groups.get(outcome)).filter((own) => !!own);
}

/** How many trials had one outcome. It opens their list with that outcome chosen. */
export function countLink(own: Cell, list: string): Html {
  const [{ outcome }] = own;
  return html`<a href="${list}#${outcome}">${badge(outcome, own.length)}</a> `;
}

import { html, type Content, type Html } from '../../fixtures-server/kit/html.ts';
import type { Trial } from '../../src/results/format.ts';
import { table } from './page.ts';

/** A table with the form that `filterRows` brings to life. Its first column is what is searched. */
export function filteredTable(
  head: readonly [string, ...string[]],
  rows: Content,
  trials: readonly Trial[],
): Html {
  const outcomes = [...new Set(trials.map(({ outcome }) => outcome))];
  return html`<form id="filter" role="search" hidden>
    <label>${head[0]} <input type="search" name="words"></label>
    <label>Outcome <select name="outcome"><option value="all">any</option><option value="trouble">not passed</option>${outcomes.map((outcome) => html`<option>${outcome}</option>`)}</select></label>
    <output></output></form>
    ${table(head, rows, 'tasks')}`;
}

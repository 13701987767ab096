import { html, type Content, type Html } from '../../fixtures-server/kit/html.ts';
import type { Trial } from '../../src/results/format.ts';
import { taskLabel } from '../labels.ts';
import { byOutcome, countLink } from './counts.ts';
import { filteredTable } from './filtered-table.ts';
import { badge, row, sitePage, table } from './page.ts';
import { listOf, pageOf, turnOf, type Cell } from './places.ts';
import { account } from './trial-page.ts';

const TRIALS_A_PAGE = 500;

/** Where there is more to see of a trial. */
export interface Sources {
  paged: ReadonlySet<Trial>;
  /** From the run's folder. */
  folderOf: (trial: Trial) => string;
}

function listPage([first]: Cell, content: Content, back?: Html): string {
  const title = `${taskLabel(first)}, ${first.project}`;
  const body = html`<nav aria-label="Back"><a href="../index.html#all-tasks">All tasks</a> ${back}</nav>
    <h1>${title}</h1>${content}`;
  return sitePage(title, '../', body, ['filter.js']);
}

function trialRow(trial: Trial, { paged, folderOf }: Sources): Html {
  const { outcome, durationMs } = trial;
  const details = paged.has(trial)
    ? html`<a href="../${pageOf(trial)}">Open its page</a>`
    : html`<details><summary>Show</summary>${account(trial)}<h2>Its files, in the run's folder</h2><pre>${folderOf(trial)}</pre></details>`;
  const cells = [turnOf(trial), badge(outcome)];
  return row(
    outcome === 'not-run'
      ? [...cells, '', '']
      : [...cells, (durationMs / 1000).toFixed(1), details],
  );
}

function trialTable(trials: readonly Trial[], sources: Sources): Html {
  const rows = trials.map((trial) => trialRow(trial, sources));
  return html`<div class="trials">${filteredTable(['Trial', 'Outcome', 'Seconds', 'Details'], rows, trials)}</div>`;
}

function partRow(cell: Cell, trials: Cell, part: number): Html {
  const place = `../${listOf(cell, part)}`;
  return row([
    html`<a href="${place}">${turnOf(trials[0])} to ${turnOf(trials.at(-1) as Trial)}</a>`,
    byOutcome(trials).map((own) => countLink(own, place)),
  ]);
}

/** The pages that list every trial of a cell, by their places. A long list is cut into parts. */
export function* listPages(cell: Cell, sources: Sources): Generator<[string, string]> {
  if (cell.length <= TRIALS_A_PAGE) {
    yield [listOf(cell), listPage(cell, trialTable(cell, sources))];
    return;
  }
  const parts = Array.from(
    { length: Math.ceil(cell.length / TRIALS_A_PAGE) },
    (_, at) => cell.slice(at * TRIALS_A_PAGE, (at + 1) * TRIALS_A_PAGE) as Cell,
  );
  const rows = parts.map((trials, part) => partRow(cell, trials, part));
  yield [listOf(cell), listPage(cell, table(['Trials', 'Outcomes'], rows))];
  const back = html`<a href="../${listOf(cell)}">All trials of this task</a>`;
  for (const [part, trials] of parts.entries())
    yield [listOf(cell, part), listPage(cell, trialTable(trials, sources), back)];
}

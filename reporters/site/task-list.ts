import { html, type Content, type Html } from '../../fixtures-server/kit/html.ts';
import { groupBy } from '../../src/util/group-by.ts';
import type { Run, Trial } from '../../src/results/format.ts';
import { namesProjects, taskLabel } from '../labels.ts';
import { byOutcome, countLink } from './counts.ts';
import { filteredTable } from './filtered-table.ts';
import { badge, row } from './page.ts';
import { listOf, pageOf, turnOf, type Cell } from './places.ts';

/** With more pages than this, only the lists link to them, and the index does not grow. */
const MOST_LINKS = 500;

function single(trial: Trial, paged: ReadonlySet<Trial>): Html {
  const { outcome } = trial;
  return paged.has(trial) ? html`<a href="${pageOf(trial)}">${badge(outcome)}</a>` : badge(outcome);
}

function several(cell: Cell, paged: ReadonlySet<Trial>): Html[] {
  return byOutcome(cell).map((own) => {
    const count = countLink(own, listOf(cell));
    if (paged.size > MOST_LINKS) return count;
    const shown = own.filter((trial) => paged.has(trial));
    const links = shown.map((trial) => html` <a href="${pageOf(trial)}">${turnOf(trial)}</a>`);
    const more = shown.length > 0 && own.length - shown.length;
    return html`<div class="several">${count}${links}${more ? ` and ${more} more` : ''}</div>`;
  });
}

/** Every task, with the projects side by side. */
export function taskList(run: Run, paged: ReadonlySet<Trial>): Html {
  const { trials } = run;
  const projects = [...new Set(trials.map(({ project }) => project))];
  const named = namesProjects(run);
  const draw = (cell?: Cell): Content =>
    cell && (cell.length > 1 ? several(cell, paged) : single(cell[0], paged));
  const rows = [...groupBy(trials, taskLabel)].map(([label, own]) => {
    const cells = groupBy(own, ({ project }) => project);
    return row([
      label.split(/(?<=\/)/).map((part) => html`${part}<wbr>`),
      ...projects.map((project) => draw(cells.get(project))),
    ]);
  });
  const titles = projects.map((project) => (named ? project : 'Outcome'));
  return filteredTable(['Task', ...titles], rows, trials);
}

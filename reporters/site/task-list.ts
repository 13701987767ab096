import { html, type Html } from '../../fixtures-server/kit/html.ts';
import { groupBy } from '../../src/group-by.ts';
import type { Run, Trial } from '../../src/results/format.ts';
import { namesProjects, taskLabel } from '../labels.ts';
import { badge, row, table } from './page.ts';

/** For one task, fault and project. RESULTS.md has every failure. */
const MOST_PAGES = 20;

export function pageNameOf({ task, project, seed, fault, repeat }: Trial): string {
  return [task.replaceAll('/', '.'), project, seed, fault ?? 'clean', repeat].join('.');
}

/** The trials that get a page of their own. Violations come first. */
export function trialsWithPages({ trials }: Run): Set<Trial> {
  const troubled = trials
    .filter(({ outcome }) => outcome !== 'passed' && outcome !== 'not-run')
    .sort(
      (one, other) => Number(other.outcome === 'violation') - Number(one.outcome === 'violation'),
    );
  const cells = groupBy(troubled, (trial) => `${taskLabel(trial)} ${trial.project}`);
  return new Set([...cells.values()].flatMap((own) => own.slice(0, MOST_PAGES)));
}

function cell(trials: readonly Trial[], paged: ReadonlySet<Trial>): Html[] {
  const link = (trial: Trial, text: Html | string): Html =>
    html`<a href="trials/${pageNameOf(trial)}/index.html">${text}</a>`;
  if (trials.length === 1)
    return trials.map((trial) =>
      paged.has(trial) ? link(trial, badge(trial.outcome)) : badge(trial.outcome),
    );
  return [...groupBy(trials, ({ outcome }) => outcome)].map(([outcome, own]) => {
    const shown = own.filter((trial) => paged.has(trial));
    const links = shown.map(
      (trial) =>
        html` ${link(trial, `seed ${trial.seed}${trial.repeat ? `, repeat ${trial.repeat}` : ''}`)}`,
    );
    const more = shown.length > 0 && own.length - shown.length;
    return html`<div class="several">${badge(outcome, own.length)}${links}${more ? ` and ${more} more` : ''}</div>`;
  });
}

/** Every task, with the projects side by side. */
export function taskList(run: Run, paged: ReadonlySet<Trial>): Html {
  const { trials } = run;
  const projects = [...new Set(trials.map(({ project }) => project))];
  const named = namesProjects(run);
  const outcomes = [...new Set(trials.map(({ outcome }) => outcome))];
  const rows = [...groupBy(trials, taskLabel)].map(([label, own]) =>
    row([
      label.split(/(?<=\/)/).map((part) => html`${part}<wbr>`),
      ...projects.map((name) =>
        cell(
          own.filter(({ project }) => project === name),
          paged,
        ),
      ),
    ]),
  );
  return html`<form id="filter" role="search" hidden>
    <label>Task <input type="search" name="words"></label>
    <label>Outcome <select name="outcome"><option value="all">any</option><option value="trouble">not passed</option>${outcomes.map((outcome) => html`<option>${outcome}</option>`)}</select></label>
    <output></output></form>
    ${table(['Task', ...projects.map((project) => (named ? project : 'Outcome'))], rows, 'tasks')}`;
}

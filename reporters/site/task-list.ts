import { html, type Content, type Html } from '../../fixtures-server/kit/html.ts';
import { outcomeSchema, type Run, type Trial } from '../../src/results/format.ts';
import { trialId } from '../../src/results/trials.ts';
import { groupBy } from '../../src/util/group-by.ts';
import { badgeOf, namesProjects, taskLabel } from '../labels.ts';
import { viewerLink } from './data-format.ts';
import { badge, row, table } from './page.ts';

/** In one order everywhere, so that the eye can run down a column. */
const STYLES = [...outcomeSchema.options, 'not-fired'];

/** The trials of one task, fault and project. A count opens their list, or its only trial. */
function cell(trials: readonly Trial[] = []): Content {
  const groups = groupBy(trials, (trial) => badgeOf(trial).style);
  return STYLES.map((outcome) => {
    const own = groups.get(outcome);
    if (!own) return undefined;
    const [{ task, project, fault }] = own;
    const address =
      own.length === 1
        ? { trial: trialId(own[0]) }
        : { task, project, fault: fault ?? 'clean', outcome };
    return html`<a href="${viewerLink(address)}">${badge(own[0], trials.length > 1 ? own.length : undefined)}</a> `;
  });
}

/** Every task, with the projects side by side, and the form that `filterRows` brings to life. */
export function taskList(run: Run): Html {
  const { trials } = run;
  const projects = [...new Set(trials.map(({ project }) => project))];
  const outcomes = [...new Set(trials.map((trial) => badgeOf(trial).style))];
  const named = namesProjects(run);
  const rows = [...groupBy(trials, taskLabel)].map(([label, own]) => {
    const cells = groupBy(own, ({ project }) => project);
    return row([
      label.split(/(?<=\/)/).map((part) => html`${part}<wbr>`),
      ...projects.map((project) => cell(cells.get(project))),
    ]);
  });
  return html`<form id="filter" role="search" aria-label="Tasks" autocomplete="off" hidden>
    <label>Task <input type="search" name="words"></label>
    <label>Outcome <select name="outcome"><option value="all">any</option><option value="trouble">not passed</option>${outcomes.map((outcome) => html`<option>${outcome}</option>`)}</select></label>
    <output></output></form>
    ${table(['Task', ...projects.map((project) => (named ? project : 'Outcome'))], rows, 'tasks')}`;
}

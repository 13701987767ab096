import { html, type Content, type Html } from '../../fixtures-server/kit/html.ts';
import { groupBy } from '../../src/util/group-by.ts';
import type { Run, Tally } from '../../src/results/format.ts';
import { passes } from '../../src/results/measures.ts';
import { isFailure } from '../../src/results/trials.ts';
import { categoryTitle, namesProjects, poolOf } from '../labels.ts';
import { percent, range } from '../numbers.ts';
import { ratedRows } from '../rate-tables.ts';
import type { ChartData } from './browser.ts';
import { horizonCards } from './horizon.ts';

function rateOf({ clustered, passed, total }: Tally): number {
  return clustered?.mean ?? passed / total;
}

function card(tally: Tally, named: boolean, hasFaults: boolean): Html {
  const { project, passed, total, unknown, bounds, clustered, wilson, exact } = tally;
  const title = html`<p class="label">${poolOf(tally)}${named && ` · ${project}`}${hasFaults && ' · clean trials only'}</p>`;
  if (bounds) {
    return html`<li>${title}<p class="figure">Incomplete</p>
      <p>Bounds ${range(bounds)}%: ${unknown} of ${total} trials have no result</p></li>`;
  }
  const intervals = clustered
    ? `By task 95%: ${range(clustered.interval)}`
    : html`Wilson 95%: ${range(wilson)}<br>Exact 95%: ${range(exact)}`;
  return html`<li>${title}<p class="figure">${passed}/${total} <small>${percent(rateOf(tally))}%</small></p><p>${intervals}</p></li>`;
}

/** One for each suite and project: its last row, which has all of its faults. */
function faultCards({ robustness = [] }: Run, named: boolean): Html[] {
  return [
    ...groupBy(robustness, ({ suite, project }) => (named ? `${suite} · ${project}` : suite)),
  ].map(([pool, rows]) => {
    const { fault, passed, fired, total, rate } = rows.at(-1) ?? rows[0];
    const figure = rate
      ? html`${passed}/${fired} <small>${percent(rate.mean)}%</small>`
      : fired
        ? 'Incomplete'
        : 'Never fired';
    return html`<li><p class="label">${pool} · under ${fault ? `the fault ${fault}` : 'faults'}</p><p class="figure">${figure}</p>
      <p>${rate && html`By task 95%: ${range(rate.interval)}<br>`}It fired in ${fired} of ${total} trials, and only those count</p></li>`;
  });
}

function rerunCard({ failedIn, trials }: Run): Content {
  return (
    failedIn &&
    html`<li><p class="label">Only what failed in ${failedIn.id}</p><p class="figure">Not a score</p>
      <p>Passing now: ${passes(trials)}. Still failing: ${trials.filter(isFailure).length}.</p></li>`
  );
}

export function headline(run: Run): Html {
  const totals = ratedRows(run).filter(({ category }) => category === null);
  const named = namesProjects(run);
  const faulted = faultCards(run, named);
  return html`<ul class="cards">${rerunCard(run)}${horizonCards(run)}${totals.map((tally) => card(tally, named, faulted.length > 0))}${faulted}</ul>`;
}

function chartData(run: Run, rows: Run['summary']): ChartData {
  const categories = [...new Set(rows.map(({ category }) => category))];
  const projects = [...groupBy(rows, ({ project }) => project)];
  const named = namesProjects(run);
  return {
    labels: categories.map((category) => categoryTitle(run, rows[0]?.suite, category)),
    series: projects.map(([project, own]) => ({
      name: named ? project : 'passed',
      bars: categories.map((category) => {
        const tally = own.find((one) => one.category === category);
        const [low = 0, high = 0] = tally?.clustered?.interval ?? tally?.wilson ?? [];
        return { x: tally ? rateOf(tally) * 100 : NaN, xMin: low * 100, xMax: high * 100 };
      }),
    })),
  };
}

/** An incomplete run has no rates to draw. */
export function charts(run: Run): Html[] {
  const rows = ratedRows(run).filter(({ category }) => run.complete && category !== null);
  return [...groupBy(rows, poolOf)].map(([pool, own]) => {
    const data = chartData(run, own);
    const caption = `Pass rate by category in ${pool}, with 95% intervals`;
    const height = 90 + data.labels.length * (16 + 18 * data.series.length);
    return html`<figure><figcaption>${caption}</figcaption><div class="chart" style="height:${height}px">
      <canvas role="img" aria-label="${caption}. The tables below have the figures." data-chart="${JSON.stringify(data)}"></canvas>
      </div></figure>`;
  });
}

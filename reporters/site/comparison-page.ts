import { html, type Content, type Html } from '../../fixtures-server/kit/html.ts';
import type { Run } from '../../src/results/format.ts';
import type { Standings } from '../../src/results/standings.ts';
import { describeKey, trialId } from '../../src/results/trials.ts';
import { groupBy } from '../../src/util/group-by.ts';
import { MOST_ON_SCREEN } from '../abridge.ts';
import type { Block } from '../blocks.ts';
import { poolNamer, standingsTables } from '../standings.ts';
import { PAGE_SCRIPTS } from './assets.ts';
import type { CostChartData } from './browser.ts';
import { ABOUT_CAUSES, causeList } from './cause-list.ts';
import { viewerLink } from './data-format.ts';
import { badge, drawBlock, row, sitePage, table } from './page.ts';

export interface ComparisonContent {
  title: string;
  /** What the terminal shows. */
  blocks: readonly Block[];
  standings?: Standings;
}

/** One for each suite and project. Where no agent reports a cost, time stands in. */
function costCharts(standings: Standings, names: readonly string[]): Html[] {
  const totals = standings.rows.filter(({ category }) => category === null);
  return [...groupBy(totals, poolNamer(standings))].map(([pool, rows]) => {
    const priced = rows.filter(({ costUsd }) => costUsd !== null);
    const hasCost = priced.length > 0;
    const data: CostChartData = {
      axis: hasCost ? 'US dollars a trial' : 'Seconds a trial',
      agents: (hasCost ? priced : rows).map(({ run, rate, interval, costUsd, durationMs }) => ({
        run,
        name: names[run] ?? '',
        point: {
          x: costUsd ?? durationMs / 1000,
          y: rate * 100,
          yMin: interval[0] * 100,
          yMax: interval[1] * 100,
        },
      })),
    };
    const caption = `Pass rate against ${hasCost ? 'cost' : 'time'} in ${pool}, with 95% intervals`;
    const unpriced = rows.filter((one) => !priced.includes(one)).map(({ run }) => names[run]);
    return html`<figure><figcaption>${caption}</figcaption><div class="chart" style="height:320px">
      <canvas role="img" aria-label="${caption}. The table has the figures." data-costs="${JSON.stringify(data)}"></canvas>
      </div>${unpriced.length > 0 && html`<p class="scope">No cost was reported by ${unpriced.join(', ')}.</p>`}</figure>`;
  });
}

/** The trials on which the runs disagree. Each later run's outcome opens it beside the first run's trial. */
function differences(runs: readonly Run[], names: readonly string[]): Content {
  const [first, ...others] = runs.map(
    ({ trials }) => new Map(trials.map((trial) => [trialId(trial), trial])),
  );
  const differing = [...(first ?? [])].filter(([id, { outcome }]) =>
    others.some((other) => (other.get(id)?.outcome ?? outcome) !== outcome),
  );
  const rows = differing.slice(0, MOST_ON_SCREEN).map(([id, trial]) => {
    const beside = (at: number): string =>
      viewerLink({ trial: id, beside: id, besideRun: String(at + 1) });
    const parting = others.findIndex((other) => (other.get(id) ?? trial).outcome !== trial.outcome);
    return row([
      html`<a href="${beside(parting)}">${describeKey(trial)}</a>`,
      badge(trial),
      ...others.map((other, at) => {
        const own = other.get(id);
        return own && html`<a href="${beside(at)}">${badge(own)}</a>`;
      }),
    ]);
  });
  const more = differing.length - rows.length;
  return html`${rows.length > 0 ? table(['Side by side', ...names], rows) : html`<p>None.</p>`}
    <p>${more > 0 && `There are ${more} more. `}<a href="${viewerLink({})}">Every trial</a> can be seen side by side.</p>`;
}

export function comparisonPage(
  runs: readonly Run[],
  names: readonly string[],
  { title, blocks, standings }: ComparisonContent,
): string {
  const failures = runs.map(
    (run, at) => html`<h3>${names[at]}</h3>${causeList(run, String(at)) || html`<p>None.</p>`}`,
  );
  const tables = [...blocks, ...(standings && runs.length === 2 ? standingsTables(standings) : [])];
  const body = html`<h1>${title}</h1>
    <nav aria-label="Sections"><a href="#rates">Rates</a> <a href="#differences">Differences</a> <a href="#causes">Causes</a> <a href="${viewerLink({})}">Search the trials</a></nav>
    <div class="charts">${standings && costCharts(standings, names)}</div>
    <section id="rates">${tables.map(drawBlock)}</section>
    <section id="differences"><h2>Trials with different outcomes</h2>${differences(runs, names)}</section>
    <section id="causes"><h2>Failures by cause</h2><p class="scope">${ABOUT_CAUSES}</p>${failures}</section>`;
  return sitePage(title, body, PAGE_SCRIPTS);
}

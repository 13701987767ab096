import { html, type Html } from '../../fixtures-server/kit/html.ts';
import type { Run } from '../../src/results/format.ts';
import { horizonInterval, horizonLabel, horizonPools } from '../horizon-tables.ts';
import type { LevelChartData } from './browser.ts';

export function horizonCards(run: Run): Html[] {
  return [...horizonPools(run)].map(
    ([pool, [whole]]) =>
      html`<li><p class="label">Horizon in ${pool}</p><p class="figure">${whole.text}</p>
        <p>By task 95%: ${horizonInterval(whole)}</p></li>`,
  );
}

/** The fitted pass rate against the level, for the suite and each of several categories. */
export function horizonCharts(run: Run): Html[] {
  return [...horizonPools(run)].map(([pool, [whole, ...parts]]) => {
    const categories = parts.filter(({ category, task }) => category && !task);
    const data: LevelChartData = {
      curves: [whole, ...(categories.length > 1 ? categories : [])].map((row) => ({
        name: horizonLabel(run, row),
        points: row.levels.map(({ level, fitted }) => ({ x: level, y: fitted * 100 })),
      })),
      observed: whole.levels.flatMap(({ level, passed, total }) =>
        total > 0 ? { x: level, y: (passed / total) * 100 } : [],
      ),
    };
    const caption = `Pass rate against level in ${pool}`;
    return html`<figure><figcaption>${caption}</figcaption><div class="chart" style="height:300px">
      <canvas role="img" aria-label="${caption}. The tables below have the figures." data-levels="${JSON.stringify(data)}"></canvas>
      </div></figure>`;
  });
}

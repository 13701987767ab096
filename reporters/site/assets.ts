import { readFileSync } from 'node:fs';
import { packageFile } from '../../fixtures-server/kit/pages.ts';
import { compiledPath } from '../../src/util/package.ts';
import { drawCharts, filterRows } from './browser.ts';
import { sitePage } from './page.ts';

const file = (place: string | URL) => (): string => readFileSync(place, 'utf8');
const running = (main: () => void) => (): string => `(${main.toString()})();\n`;

/** The scripts of a page with tables and charts. */
export const PAGE_SCRIPTS = ['chart.js', 'error-bars.js', 'filter.js', 'site.js'];

/** What every site has, by its place. */
export const ASSETS = new Map<string, () => string>([
  ['assets/site.css', file(new URL('./site.css', import.meta.url))],
  ['assets/chart.js', file(packageFile('chart.js/dist/chart.umd.min.js'))],
  ['assets/error-bars.js', file(packageFile('chartjs-chart-error-bars/build/index.umd.min.js'))],
  ['assets/filter.js', running(filterRows)],
  ['assets/site.js', running(drawCharts)],
  ['assets/viewer.js', file(compiledPath('reporters/viewer/main'))],
  ['assets/viewer.css', file(compiledPath('reporters/viewer/main').replace(/js$/, 'css'))],
  [
    'viewer.html',
    () => sitePage('Pruefstand', 'The viewer needs JavaScript.', ['viewer.css', 'viewer.js']),
  ],
]);

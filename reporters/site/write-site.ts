import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { packageFile } from '../../fixtures-server/kit/pages.ts';
import { FILES, trialFolder, writeWhole } from '../../src/results/folder.ts';
import type { Run } from '../../src/results/format.ts';
import { drawCharts, filterTasks } from './browser.ts';
import { copyDownloads } from './downloads.ts';
import { gatherEvidence } from './evidence.ts';
import { indexPage } from './index-page.ts';
import { pageNameOf, trialsWithPages } from './task-list.ts';
import { trialPage } from './trial-page.ts';

const LIBRARIES = {
  'chart.js': 'chart.js/dist/chart.umd.min.js',
  'error-bars.js': 'chartjs-chart-error-bars/build/index.umd.min.js',
};

/** Gives the names of the scripts. */
function writeAssets(folder: string): string[] {
  mkdirSync(folder, { recursive: true });
  copyFileSync(new URL('./site.css', import.meta.url), path.join(folder, 'site.css'));
  for (const [name, file] of Object.entries(LIBRARIES))
    copyFileSync(packageFile(file), path.join(folder, name));
  writeFileSync(
    path.join(folder, 'site.js'),
    [filterTasks, drawCharts].map((run) => `(${run.toString()})();\n`).join(''),
  );
  return [...Object.keys(LIBRARIES), 'site.js'];
}

/** Builds the static site from a run whose other reports are written. It needs nothing outside itself. */
export function writeSite(folder: string, run: Run): void {
  const site = path.join(folder, FILES.site);
  rmSync(path.join(site, 'trials'), { recursive: true, force: true });
  const downloads = copyDownloads(folder);
  const paged = trialsWithPages(run);
  for (const trial of paged) {
    const pageFolder = path.join(site, 'trials', pageNameOf(trial));
    const evidence = gatherEvidence(trialFolder(folder, trial), pageFolder);
    writeFileSync(path.join(pageFolder, 'index.html'), trialPage(trial, evidence));
  }
  const scripts = writeAssets(path.join(site, 'assets'));
  writeWhole(path.join(site, 'index.html'), indexPage(run, paged, downloads, scripts));
}

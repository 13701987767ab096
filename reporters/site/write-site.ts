import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { packageFile } from '../../fixtures-server/kit/pages.ts';
import { FILES, trialFolder } from '../../src/results/folder.ts';
import { writeWhole } from '../../src/util/write-file.ts';
import type { Run } from '../../src/results/format.ts';
import { drawCharts, filterRows } from './browser.ts';
import { copyDownloads } from './downloads.ts';
import { gatherEvidence } from './evidence.ts';
import { indexPage } from './index-page.ts';
import { listPages, type Sources } from './list-pages.ts';
import { cellsOf, pageOf, trialsWithPages } from './places.ts';
import { trialPage } from './trial-page.ts';

const LIBRARIES = {
  'chart.js': 'chart.js/dist/chart.umd.min.js',
  'error-bars.js': 'chartjs-chart-error-bars/build/index.umd.min.js',
};

const SCRIPTS = { 'filter.js': filterRows, 'site.js': drawCharts };

/** Gives the names of the scripts. */
function writeAssets(folder: string): string[] {
  mkdirSync(folder, { recursive: true });
  copyFileSync(new URL('./site.css', import.meta.url), path.join(folder, 'site.css'));
  for (const [name, file] of Object.entries(LIBRARIES))
    copyFileSync(packageFile(file), path.join(folder, name));
  for (const [name, run] of Object.entries(SCRIPTS))
    writeFileSync(path.join(folder, name), `(${run.toString()})();\n`);
  return Object.keys({ ...LIBRARIES, ...SCRIPTS });
}

function writeLists(site: string, { trials }: Run, paged: Sources['paged']): void {
  const sources: Sources = { paged, folderOf: (trial) => trialFolder('', trial) };
  for (const cell of cellsOf(trials).filter(({ length }) => length > 1)) {
    mkdirSync(path.join(site, 'lists'), { recursive: true });
    for (const [place, page] of listPages(cell, sources))
      writeFileSync(path.join(site, place), page);
  }
}

/** Builds the static site from a run whose other reports are written. It needs nothing outside itself. */
export function writeSite(folder: string, run: Run): void {
  const site = path.join(folder, FILES.site);
  for (const name of ['trials', 'lists'])
    rmSync(path.join(site, name), { recursive: true, force: true });
  const downloads = copyDownloads(folder);
  const paged = trialsWithPages(run);
  for (const trial of paged) {
    const page = path.join(site, pageOf(trial));
    const evidence = gatherEvidence(trialFolder(folder, trial), path.dirname(page));
    writeFileSync(page, trialPage(trial, evidence));
  }
  writeLists(site, run, paged);
  const scripts = writeAssets(path.join(site, 'assets'));
  writeWhole(path.join(site, 'index.html'), indexPage(run, paged, downloads, scripts));
}

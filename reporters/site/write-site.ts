import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { nameOf } from '../../src/results/compare.ts';
import { FILES } from '../../src/results/folder.ts';
import type { Run } from '../../src/results/format.ts';
import { PruefstandError } from '../../src/util/errors.ts';
import { requireWritable, writeWhole } from '../../src/util/write-file.ts';
import { runNames } from '../standings.ts';
import { agentTitle } from '../statements.ts';
import { ASSETS } from './assets.ts';
import { comparisonPage, type ComparisonContent } from './comparison-page.ts';
import { copyDownloads } from './downloads.ts';
import { indexPage } from './index-page.ts';
import { writeData, type Source } from './write-data.ts';

function writePages(site: string, index: string): void {
  for (const [place, content] of ASSETS) writeWhole(path.join(site, place), content());
  writeWhole(path.join(site, 'index.html'), index);
}

/** Builds the static site from a run whose other reports are written. */
export function writeSite(folder: string, run: Run): void {
  const site = path.join(folder, FILES.site);
  // The first release wrote pages into these.
  for (const name of ['trials', 'lists'])
    rmSync(path.join(site, name), { recursive: true, force: true });
  const downloads = copyDownloads(folder);
  writeData(site, [{ run, folder }], [agentTitle(run)]);
  writePages(site, indexPage(run, { downloads }));
}

/** It must be new, empty or the site of an earlier comparison, since files in it are replaced. */
export function requireComparisonFolder(site: string): void {
  const has = (name: string): boolean => existsSync(path.join(site, name));
  const isFree =
    !existsSync(site) || (statSync(site).isDirectory() && readdirSync(site).length === 0);
  if (!site || !(isFree || (has('viewer.html') && has('data/1-0.js'))))
    throw new PruefstandError(
      'FOLDER_IN_USE',
      `"${site}" is no place for a site.`,
      'Give --site a new or empty folder.',
    );
  requireWritable(site);
}

export function writeComparisonSite(
  site: string,
  sources: readonly Source[],
  content: ComparisonContent,
): void {
  const runs = sources.map(({ run }) => run);
  const names = runNames(runs.map(nameOf));
  writeData(site, sources, names);
  writePages(site, comparisonPage(runs, names, content));
}

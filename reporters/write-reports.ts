import { rmSync } from 'node:fs';
import path from 'node:path';
import { collectRun } from '../src/results/collect.ts';
import { FILES } from '../src/results/folder.ts';
import { writeWhole } from '../src/util/write-file.ts';
import type { Run } from '../src/results/format.ts';
import { requireIntact, unchangedRun } from '../src/results/integrity.ts';
import { jsonPieces } from '../src/results/large-json.ts';
import { markdownPieces } from './markdown.ts';
import { writeSite } from './site/write-site.ts';
import { renderTerminal } from './terminal.ts';

export function writeReports(folder: string, run: Run): void {
  writeWhole(path.join(folder, FILES.results), jsonPieces(run));
  writePages(folder, run);
}

function writePages(folder: string, run: Run): void {
  writeWhole(path.join(folder, FILES.markdown), markdownPieces(run));
  writeSite(folder, run);
}

/** Writes the reports of the run in a folder, prints its tables, and says where the reports are. */
export function reportOn(folder: string): Run {
  const unchanged = unchangedRun(folder);
  const run = unchanged ?? collectRun(folder, requireIntact(folder));
  // First, so that the figures are seen even where the disk takes no more.
  console.log(`\n${renderTerminal(run)}\n`);
  (unchanged ? writePages : writeReports)(folder, run);

  const relative = path.relative(process.cwd(), folder);
  const shown = relative.startsWith('..') ? folder : relative;
  console.log(`Site:    ${path.join(shown, FILES.site, 'index.html')}`);
  console.log(`Report:  ${path.join(shown, FILES.markdown)}`);
  console.log(`Data:    ${path.join(shown, FILES.results)}`);
  return run;
}

/** Reports are made from the trials, and would be out of date once more of those are run. */
export function removeReports(folder: string): void {
  for (const name of [FILES.results, FILES.markdown, FILES.site])
    rmSync(path.join(folder, name), { recursive: true, force: true });
}

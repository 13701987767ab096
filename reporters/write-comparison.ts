import { statSync } from 'node:fs';
import path from 'node:path';
import { readRun } from '../src/results/collect.ts';
import { compareRuns } from '../src/results/compare.ts';
import type { Run } from '../src/results/format.ts';
import { standingsOf } from '../src/results/standings.ts';
import { EXIT, type ExitStatus } from '../src/util/exit-status.ts';
import { writeWhole } from '../src/util/write-file.ts';
import { comparisonBlocks } from './comparison.ts';
import { markdownOf } from './markdown.ts';
import { requireComparisonFolder, writeComparisonSite } from './site/write-site.ts';
import { standingsBlocks } from './standings.ts';
import { terminalTextOf } from './terminal.ts';

export interface CompareOptions {
  common?: true;
  json?: true;
  markdown?: string;
  site?: string;
  failOnViolation?: true;
}

/** Prints how the runs in these places compare, writes what is asked for, and gives the exit status. */
export function reportComparison(places: readonly string[], options: CompareOptions): ExitStatus {
  const { common, json, markdown, site, failOnViolation } = options;
  if (site !== undefined) requireComparisonFolder(site);
  const runs = places.map(readRun) as [Run, Run, ...Run[]];
  const result =
    runs.length === 2 ? compareRuns(runs[0], runs[1], { common }) : standingsOf(runs, { common });
  const pair = 'verdict' in result ? result : undefined;
  const blocks = 'verdict' in result ? comparisonBlocks(result) : standingsBlocks(result);
  const title = `Pruefstand comparison: ${pair?.verdict ?? `${runs.length} runs`}`;

  if (markdown) writeWhole(markdown, markdownOf(title, blocks));
  if (site !== undefined) {
    const sources = runs.map((run, at) => {
      const place = places[at] as string;
      return { run, folder: statSync(place).isFile() ? path.dirname(place) : place };
    });
    const hasRates = runs.every(({ failedIn }) => !failedIn);
    const standings = 'verdict' in result ? hasRates && standingsOf(runs, { common }) : result;
    writeComparisonSite(site, sources, { title, blocks, standings: standings || undefined });
  }

  const verdict = pair && [
    `Verdict: ${pair.verdict}.`,
    pair.unpaired.length > 0 && `Trials left out: ${pair.unpaired.length}.`,
    pair.warnings.length > 0 && 'See the warning above.',
  ];
  const parts = [
    terminalTextOf(blocks),
    site && `Site: ${path.join(site, 'index.html')}`,
    verdict?.filter(Boolean).join(' '),
  ];
  if (json) for (const warning of result.warnings) console.error(`Warning: ${warning}`);
  console.log(json ? JSON.stringify(result, null, 2) : parts.filter(Boolean).join('\n\n'));
  const fails = pair?.verdict === 'worse' || (failOnViolation && result.newViolations.length > 0);
  return fails ? EXIT.failures : EXIT.fine;
}

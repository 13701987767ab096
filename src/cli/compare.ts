import type { Command } from 'commander';
import { comparisonBlocks } from '../../reporters/comparison.ts';
import { markdownOf } from '../../reporters/markdown.ts';
import { terminalTextOf } from '../../reporters/terminal.ts';
import { EXIT } from '../util/exit-status.ts';
import { writeWhole } from '../util/write-file.ts';

interface Flags {
  common?: true;
  json?: true;
  markdown?: string;
  failOnViolation?: true;
}

export function addCommand(program: Command): void {
  program
    .command('compare')
    .description('say whether a change helped: better, worse or inconclusive')
    .argument('<before>', "a run's folder, or its results.json")
    .argument('<after>', 'the same, for the run with the change')
    .option('--common', 'compare the trials that both runs have, though they chose different ones')
    .option('--json', 'as { verdict, totals, unpaired, newViolations, … }')
    .option('--markdown <file>', 'also write it as Markdown, for a pull request')
    .option('--fail-on-violation', 'exit 1 on a new violation too, and not only on "worse"')
    .action(async (before: string, after: string, flags: Flags) => {
      const { common, json, markdown, failOnViolation } = flags;
      const { readRun } = await import('../results/collect.ts');
      const { compareRuns } = await import('../results/compare.ts');
      const comparison = compareRuns(readRun(before), readRun(after), { common });
      const { verdict, newViolations, unpaired, warnings } = comparison;
      const blocks = comparisonBlocks(comparison);
      if (markdown) writeWhole(markdown, markdownOf(`Pruefstand comparison: ${verdict}`, blocks));
      const doubts = [
        unpaired.length > 0 && `Trials left out: ${unpaired.length}.`,
        warnings.length > 0 && 'See the warning above.',
      ];
      if (json) for (const warning of warnings) console.error(`Warning: ${warning}`);
      console.log(
        json
          ? JSON.stringify(comparison, null, 2)
          : `${terminalTextOf(blocks)}\n\n${[`Verdict: ${verdict}.`, ...doubts].filter(Boolean).join(' ')}`,
      );
      const fails = verdict === 'worse' || (failOnViolation && newViolations.length > 0);
      process.exitCode = fails ? EXIT.failures : EXIT.fine;
    });
}

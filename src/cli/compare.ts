import type { Command } from 'commander';
import { comparisonBlocks } from '../../reporters/comparison.ts';
import { markdownOf } from '../../reporters/markdown.ts';
import { terminalTextOf } from '../../reporters/terminal.ts';
import { EXIT } from '../util/exit-status.ts';
import { writeWhole } from '../util/write-file.ts';

interface Flags {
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
    .option('--json', 'as { verdict, totals, newViolations, … }')
    .option('--markdown <file>', 'also write it as Markdown, for a pull request')
    .option('--fail-on-violation', 'exit 1 on a new violation too, and not only on "worse"')
    .action(async (before: string, after: string, { json, markdown, failOnViolation }: Flags) => {
      const { readRun } = await import('../results/collect.ts');
      const { compareRuns } = await import('../results/compare.ts');
      const comparison = compareRuns(readRun(before), readRun(after));
      const { verdict, newViolations } = comparison;
      const blocks = comparisonBlocks(comparison);
      if (markdown) writeWhole(markdown, markdownOf(`Pruefstand comparison: ${verdict}`, blocks));
      console.log(
        json
          ? JSON.stringify(comparison, null, 2)
          : `${terminalTextOf(blocks)}\n\nVerdict: ${verdict}.`,
      );
      const fails = verdict === 'worse' || (failOnViolation && newViolations.length > 0);
      process.exitCode = fails ? EXIT.failures : EXIT.fine;
    });
}

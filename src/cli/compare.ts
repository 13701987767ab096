import type { Command } from 'commander';
import type { CompareOptions } from '../../reporters/write-comparison.ts';

export function addCommand(program: Command): void {
  program
    .command('compare')
    .description('say whether a change helped, or set three or more runs in one table')
    .argument('<before>', "a run's folder, or its results.json")
    .argument('<after>', 'the same, for the run with the change')
    .argument('[more...]', 'further runs')
    .option('--common', 'compare the trials that all runs have, though they chose different ones')
    .option('--json', 'as { verdict, totals, unpaired, newViolations, … }, or { runs, rows, … }')
    .option('--markdown <file>', 'also write it as Markdown, for a pull request')
    .option('--site <dir>', 'also write a site, with the trials side by side')
    .option('--fail-on-violation', 'exit 1 on a new violation too, and not only on "worse"')
    .action(async (before: string, after: string, more: string[], options: CompareOptions) => {
      const { reportComparison } = await import('../../reporters/write-comparison.ts');
      process.exitCode = reportComparison([before, after, ...more], options);
    });
}

import type { Command } from 'commander';
import { renderTerminal } from '../../reporters/terminal.ts';
import { writeReports } from '../../reporters/write-reports.ts';
import { EXIT } from '../exit-status.ts';

export function addReport(program: Command): void {
  program
    .command('report')
    .description("write a run's reports again from its stored trials")
    .argument('<dir>', "the run's folder")
    .action(async (folder: string) => {
      const { collectRun } = await import('../results/collect.ts');
      const run = collectRun(folder);
      console.log(`${renderTerminal(run)}\n\n${writeReports(folder, run)}`);
      process.exitCode = run.complete ? EXIT.fine : EXIT.incomplete;
    });
}

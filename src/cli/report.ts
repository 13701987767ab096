import type { Command } from 'commander';
import { EXIT } from '../util/exit-status.ts';

export function addCommand(program: Command): void {
  program
    .command('report')
    .description("write a run's reports again from its stored trials")
    .argument('<dir>', "the run's folder")
    .action(async (folder: string) => {
      const { reportOn } = await import('../../reporters/write-reports.ts');
      process.exitCode = reportOn(folder).complete ? EXIT.fine : EXIT.incomplete;
    });
}

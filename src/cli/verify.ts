import type { Command } from 'commander';
import { EXIT } from '../util/exit-status.ts';

export function addCommand(program: Command): void {
  program
    .command('verify')
    .description("check a run's reports by SHA-256, and its trials against them")
    .argument('<dir>', "the run's folder")
    .action(async (folder: string) => {
      const { DOWNLOADS, verifyDownloads } = await import('../../reporters/site/downloads.ts');
      const { listProblems, trialProblems } = await import('../results/integrity.ts');
      const problems = [...verifyDownloads(folder), ...trialProblems(folder, { records: true })];
      const fine = `${DOWNLOADS.join(', ')} and their copies are unchanged, and the trials agree.`;
      console.log(listProblems(problems) || fine);
      process.exitCode = problems.length > 0 ? EXIT.failures : EXIT.fine;
    });
}

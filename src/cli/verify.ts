import type { Command } from 'commander';
import { EXIT } from '../util/exit-status.ts';

export function addCommand(program: Command): void {
  program
    .command('verify')
    .description("check a run's files and the site's copies of them by SHA-256")
    .argument('<dir>', "the run's folder")
    .action(async (folder: string) => {
      const { DOWNLOADS, verifyDownloads } = await import('../../reporters/site/downloads.ts');
      const problems = verifyDownloads(folder);
      console.log(problems.join('\n') || `${DOWNLOADS.join(', ')} and their copies are unchanged.`);
      process.exitCode = problems.length > 0 ? EXIT.failures : EXIT.fine;
    });
}

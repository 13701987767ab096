import path from 'node:path';
import type { Command } from 'commander';
import { EXIT } from '../util/exit-status.ts';
import { describeKey } from '../results/trials.ts';
import { addFlags, optionsFromFlags } from './flags.ts';

export function addCommand(program: Command): void {
  addFlags(program.command('rescore'), ['tasksDir'])
    .description("judge a run's stored records by today's checks, with no browser")
    .argument('<dir>', "the run's folder, which is left as it is")
    .option('--out <dir>', 'a new folder for the result (default: <dir>-rescored)')
    .action(async (folder: string, flags: { out?: string }) => {
      const { rescoreRun } = await import('../run/rescore.ts');
      const { reportOn } = await import('../../reporters/write-reports.ts');
      const settings = { options: optionsFromFlags(flags), root: process.cwd() };
      const { out = `${path.resolve(folder)}-rescored` } = flags;
      const trials = await rescoreRun(folder, out, settings);
      const { complete } = reportOn(out);
      const changed = trials.filter(({ before, after }) => before.outcome !== after.outcome);
      console.log(`\nOutcomes that changed: ${changed.length} of ${trials.length}.`);
      for (const { before, after } of changed)
        console.log(`  ${describeKey(after)}: ${before.outcome}, now ${after.outcome}`);
      const outdated = trials.filter(({ isOutdated }) => isOutdated).map(({ after }) => after.task);
      if (outdated.length > 0) {
        const tasks = [...new Set(outdated)].join(', ');
        console.log(`Left as they were, since the task has another version today: ${tasks}.`);
      }
      process.exitCode = complete ? EXIT.fine : EXIT.incomplete;
    });
}

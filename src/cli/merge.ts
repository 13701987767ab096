import { Option, type Command } from 'commander';
import { PROJECTS } from '../results/format.ts';
import { addFlags, optionsFromFlags } from './flags.ts';

export function addCommand(program: Command): void {
  addFlags(program.command('merge'), ['baseline', 'updateBaseline'])
    .description('join shards, or runs of the two projects, into one run, and decide it')
    .argument('<dirs...>', "the runs' folders")
    .requiredOption('--out <dir>', 'a new folder for the merged run')
    .addOption(
      new Option('--project <names...>', 'projects that must be among the parts').choices(PROJECTS),
    )
    .action(async (folders: string[], flags: Record<string, unknown>) => {
      const { mergeRuns } = await import('../results/merge.ts');
      const { reportOn } = await import('../../reporters/write-reports.ts');
      const { announceConclusion } = await import('../run/conclude.ts');
      const options = optionsFromFlags(flags);
      const out = options.out as string;
      mergeRuns(folders, out, options.project);
      process.exitCode = announceConclusion(reportOn(out), { options, root: process.cwd() }, out);
    });
}

import type { Command } from 'commander';
import { launchRun } from '../runner/launch.ts';

function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function addRun(program: Command): void {
  program
    .command('run')
    .description('run an agent on the tasks, and report')
    .option('--agent <name>', 'the agent under test (default: reference)')
    .option('--suite <name>', 'only this suite')
    .option('--task <id>', 'only tasks with this id or beginning; may be repeated', collect)
    .option('--project <name>', 'only recovery-on or recovery-off', collect)
    .option('--seeds <list>', 'such as 0,7,10-12 (default: 0)')
    .option('--fault <name>', '"none" takes the tasks\' own faults off')
    .option('--repeat <n>', 'trials for each task and seed (default: 1)')
    .option('--timeout <seconds>', "the agent's time for one trial (default: 120)")
    .option('--workers <n>', 'trials at once (default: half the cores, at least 2)')
    .option('--shard <i/n>', 'only this part of the trials')
    .option('--out <dir>', "the run's folder (default: a new one under results/)")
    .option('--baseline <file>', 'known failures (default: baselines/<agent>.json)')
    .option('--update-baseline', "write this run's failures into the baseline")
    .option('--browser <path>', 'the Chromium to use (default: found by itself)')
    .action(async (flags: Record<string, string | string[] | true>) => {
      process.exitCode = await launchRun(flags);
    });
}

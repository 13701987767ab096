import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import type { RecordOptions } from '../record/record-task.ts';
import { withoutControls } from '../util/plain-text.ts';
import { untilStopped } from './env-flags.ts';
import { addFlags, optionsFromFlags } from './flags.ts';

type Flags = Omit<RecordOptions, 'options' | 'root'>;

export function addCommand(program: Command): void {
  const command = program
    .command('record')
    .description('do a chore once in your own app, and get its site and its task')
    .option('--url <url>', 'the first page of an app that is running')
    .option('--command <command>', 'or: starts the app afresh, on $PORT')
    .option('--start <path>', 'the first page of that app (default: /)')
    .option('--name <name>', 'of the task and its site (default: chore)')
    .option('--allow-host <host>', 'takes an app that is not on loopback')
    .option(
      '--headless',
      'no window: a script does the chore, over the CDP address that is printed',
    );
  addFlags(command, ['tasksDir', 'browser', 'browserArg']).action(
    async ({ url, command, start, name, allowHost, headless, ...flags }: Flags) => {
      const { recordTask } = await import('../record/record-task.ts');
      const input = createInterface({ input: process.stdin });
      const done = Promise.race([
        untilStopped(),
        new Promise((entered) => input.once('line', entered)),
      ]);
      const chosen = { url, command, start, name, allowHost, headless };
      await recordTask(
        { ...chosen, options: optionsFromFlags(flags), root: process.cwd() },
        done,
        (line) => console.log(withoutControls(line)),
      ).finally(() => input.close());
    },
  );
}

import type { Command } from 'commander';
import { withoutControls } from '../util/plain-text.ts';
import { addFlags, optionsFromFlags } from './flags.ts';

export function addCommand(program: Command): void {
  addFlags(program.command('list'), ['suite', 'task', 'tasksDir'])
    .description('show the tasks, with their goals on seed 0')
    .option('--json', 'as [{ id, suite, category, goal }]')
    .action(async ({ json, ...flags }: Record<string, unknown>) => {
      const { chosenTasks } = await import('../run/settings.ts');
      const { listTasks } = await import('../task/catalog.ts');
      const tasks = await listTasks(
        chosenTasks({ options: optionsFromFlags(flags), root: process.cwd() }),
      );
      const lines = tasks.map(({ id, goal }) =>
        withoutControls(`${id}\n${goal.replace(/^/gm, '  ')}`),
      );
      console.log(json ? JSON.stringify(tasks, null, 2) : lines.join('\n'));
    });
}

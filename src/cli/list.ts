import type { Command } from 'commander';
import { withoutControls } from '../util/plain-text.ts';
import { addFlags, addLevelFlag, optionsFromFlags } from './flags.ts';

export function addCommand(program: Command): void {
  const command = addFlags(program.command('list'), ['suite', 'task', 'tasksDir']);
  addLevelFlag(command, 'the level of the goals, for tasks with levels (default: 1)')
    .description('show the tasks, with their goals on seed 0')
    .option('--json', 'as [{ id, suite, category, goal }]')
    .action(async ({ json, level, ...flags }: { json?: true; level?: number }) => {
      const { chosenTasks } = await import('../run/settings.ts');
      const { listTasks } = await import('../task/catalog.ts');
      const tasks = await listTasks(
        chosenTasks({ options: optionsFromFlags(flags), root: process.cwd() }),
        level,
      );
      const lines = tasks.map(({ id, goal, levels }) =>
        withoutControls(
          `${id}${levels ? ` (levels 1 to ${levels})${level ? `, at level ${level}` : ''}` : ''}\n${goal.replace(/^/gm, '  ')}`,
        ),
      );
      console.log(json ? JSON.stringify(tasks, null, 2) : lines.join('\n'));
    });
}

import type { Command } from 'commander';
import { initProject } from '../init/init-project.ts';

export function addCommand(program: Command): void {
  program
    .command('init')
    .description('write a config, an agent, a task with its site, and a CI workflow')
    .action(() => {
      console.log(initProject(process.cwd()).join('\n'));
      console.log('\nNext: npx playwright test');
    });
}

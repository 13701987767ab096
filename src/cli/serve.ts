import type { Command } from 'commander';
import { withoutControls } from '../util/plain-text.ts';
import { addFlags, addLevelFlag, optionsFromFlags, wholeNumber } from './flags.ts';

export function addCommand(program: Command): void {
  const command = addFlags(program.command('serve'), [
    'suite',
    'task',
    'tasksDir',
    'browser',
    'agentName',
  ]);
  addLevelFlag(command, 'the level that tasks with levels start with (default: 1)')
    .description('try tasks in your own browser, and see their checks')
    .option('--seed <n>', 'the seed that tasks start with', wholeNumber, 0)
    .option('--port <n>', "the index's port (default: a free one)", wholeNumber)
    .option('--out <dir>', 'store each ended trial in this run')
    .action(
      async ({ seed, level, port, ...flags }: { seed: number; level?: number; port?: number }) => {
        const { serveIndex } = await import('../serve/index-server.ts');
        const { chosenTasks } = await import('../run/settings.ts');
        const { StoredRun } = await import('../env/stored-run.ts');
        const options = optionsFromFlags(flags);
        const settings = { options, root: process.cwd() };
        const tasks = chosenTasks(settings);
        const agent = {
          name: options.agentName ?? 'person',
          version: null,
          kind: 'manual',
          recoverySwitch: false,
        };
        // The flag alone, since PRUEFSTAND_OUT may be set for the runs of an agent.
        const run = 'out' in flags ? new StoredRun(settings, agent) : undefined;
        const { url, started, close } = await serveIndex({
          tasks,
          seed,
          level,
          port,
          browser: options.browser,
          run,
        });
        console.log(`Index: ${url}`);
        if (started)
          console.log(withoutControls(`Goal:  ${started.goal}\nStart: ${started.startUrl}`));
        if (started?.today) console.log(`Today: ${started.today}`);
        if (run) console.log(`Run:   ${run.folder}`);
        console.log("Keep the index's address from the agent. Ctrl-C stops.");
        for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void close());
      },
    );
}

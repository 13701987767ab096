import type { Command } from 'commander';
import { addEnvFlags, envSettingsFrom, untilStopped, type EnvFlags } from './env-flags.ts';

export function addCommand(program: Command): void {
  addEnvFlags(program.command('mcp'), ['mcpTools', 'seeds', 'levels', 'fault', 'repeat'])
    .description('serve the tasks to an MCP client that you start, over standard input and output')
    .action(async (flags: EnvFlags) => {
      const { serveTasksOverMcp } = await import('../env/mcp-stdio.ts');
      const { run, folder = '' } = await serveTasksOverMcp(envSettingsFrom(flags), untilStopped());
      if (run) console.error(`The run is stored in ${folder}.`);
      // A call that was cut off may still be waiting, for a client that has gone.
      process.exit();
    });
}

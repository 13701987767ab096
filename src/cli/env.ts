import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { addEnvFlags, envSettingsFrom, untilStopped, type EnvFlags } from './env-flags.ts';
import { wholeNumber } from './flags.ts';

export function addCommand(program: Command): void {
  const command = addEnvFlags(program.command('env'))
    .description("serve the tasks to trainers, over OpenEnv's protocol")
    .option('--observe <kinds>', 'snapshot, screenshot or both (default: snapshot)', (kinds) =>
      kinds.split(/\s*,\s*/),
    )
    .option('--max-steps <n>', 'the most steps in one episode (default: 1000)', wholeNumber)
    .option('--max-sessions <n>', 'the most clients at once', wholeNumber, 32)
    .option('--port <n>', 'its port (default: a free one)', wholeNumber);
  const out = command.options.find(({ long }) => long === '--out');
  if (out) out.description = 'store the episodes as a run in this folder (default: none is stored)';

  command.action(
    async ({ port, maxSessions, ...flags }: EnvFlags & { port?: number; maxSessions: number }) => {
      // V8 lets garbage grow to four times the live heap, and a trainer runs many such servers for days.
      setFlagsFromString('--heap-growing-percent=50');
      const { Episodes } = await import('../env/episodes.ts');
      const { serveOpenEnv } = await import('../env/open-env/server.ts');
      const episodes = new Episodes(envSettingsFrom(flags));
      const stopped = untilStopped();
      const server = await serveOpenEnv(episodes, { port, maxSessions });
      console.log(server.url);
      console.error("That is the base URL for OpenEnv's client. Ctrl-C stops.");
      await stopped;
      const run = await server.close();
      if (run)
        console.error(`${run.trials.length} episodes are stored in ${episodes.run?.folder ?? ''}.`);
    },
  );
}

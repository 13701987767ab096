import type { Command } from 'commander';
import { checkConfigAgent } from '../playwright/check-config.ts';
import { configWithAgent } from '../playwright/find-config.ts';
import { namesAgent } from '../run/options.ts';
import { EXIT } from '../util/exit-status.ts';
import { withoutControls } from '../util/plain-text.ts';
import { addFlags, optionsFromFlags } from './flags.ts';

export function addCommand(program: Command): void {
  addFlags(program.command('doctor'), ['agent', 'agentCommand', 'model', 'tasksDir', 'browser'])
    .description('check that this machine, your tasks and your agent are ready')
    .action(async (flags: Record<string, unknown>) => {
      const { diagnose } = await import('../run/doctor.ts');
      const options = optionsFromFlags(flags);
      const config = namesAgent(options) ? undefined : configWithAgent(process.cwd());
      const checkAgent = config === undefined ? undefined : () => checkConfigAgent(config);
      for await (const { subject, fine, text } of diagnose(options, checkAgent)) {
        console.log(
          withoutControls(
            `${fine ? 'ok     ' : 'PROBLEM'} ${subject}: ${text.replaceAll('\n', '\n        ')}`,
          ),
        );
        if (!fine) process.exitCode = EXIT.failures;
      }
    });
}

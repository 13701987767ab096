import type { Command } from 'commander';
import { EXIT } from '../util/exit-status.ts';
import { withoutControls } from '../util/plain-text.ts';
import { addFlags, optionsFromFlags } from './flags.ts';

export function addCommand(program: Command): void {
  addFlags(program.command('doctor'), ['agent', 'agentCommand', 'model', 'tasksDir', 'browser'])
    .description('check that this machine, your tasks and your agent are ready')
    .action(async (flags: Record<string, unknown>) => {
      const { diagnose } = await import('../run/doctor.ts');
      for await (const { subject, fine, text } of diagnose(optionsFromFlags(flags))) {
        console.log(
          withoutControls(
            `${fine ? 'ok     ' : 'PROBLEM'} ${subject}: ${text.replaceAll('\n', '\n        ')}`,
          ),
        );
        if (!fine) process.exitCode = EXIT.failures;
      }
    });
}

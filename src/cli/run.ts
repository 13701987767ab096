import type { Command } from 'commander';
import { addFlags, optionsFromFlags } from './flags.ts';

const EXAMPLES = `
Each flag is also a variable: --agent-command is PRUEFSTAND_AGENT_COMMAND.

Examples:
  pruefstand run --agent ./my-agent.ts --task ablation/forms
  pruefstand run --agent-command "python agent.py" --seeds 0-2
  OPENAI_BASE_URL=http://127.0.0.1:8080/v1 pruefstand run --agent model --model my-model`;

export function addCommand(program: Command): void {
  addFlags(program.command('run'))
    .description('run an agent on the tasks, and report')
    .addHelpText('after', EXAMPLES)
    .action(async (flags: Record<string, unknown>) => {
      const { launchRun } = await import('../playwright/launcher.ts');
      process.exitCode = await launchRun(optionsFromFlags(flags));
    });
}

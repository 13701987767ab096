import { Option, type Command } from 'commander';
import { flagOf } from '../run/options.ts';
import { addFlags, layerOf, optionsFromFlags } from './flags.ts';

const EXAMPLES = `
Each flag is also a variable: --agent-command is PRUEFSTAND_AGENT_COMMAND.

Examples:
  pruefstand run --agent ./my-agent.ts --task ablation/forms
  pruefstand run --agent-command "python agent.py" --seeds 0-2
  OPENAI_BASE_URL=http://127.0.0.1:8080/v1 pruefstand run --agent model --model my-model`;

export function addCommand(program: Command): void {
  addFlags(program.command('run'))
    .description('run an agent on the tasks, and report')
    .addOption(
      new Option(
        '--config <file>',
        'a Playwright config to take the options from; flags win',
      ).helpGroup('The run:'),
    )
    .addHelpText('after', EXAMPLES)
    .action(async ({ config, ...flags }: { config?: string }, command: Command) => {
      const { launchConfig, launchRun } = await import('../playwright/launcher.ts');
      const options = optionsFromFlags(flags);
      if (options.failedIn) {
        const { failuresIn, SET_BY_FAILURES } = await import('../run/failed-in.ts');
        const clash = SET_BY_FAILURES.find((name) => name in flags);
        if (clash)
          command.error(
            `error: ${flagOf(clash)} cannot be used with --failed-in, whose trials have their own.`,
          );
        if (failuresIn(options.failedIn).failures.length === 0)
          return console.log(`No trial failed in ${options.failedIn}, so none is run.`);
      }
      process.exitCode = await (config === undefined
        ? launchRun(options)
        : launchConfig(config, layerOf(flags)));
    });
}

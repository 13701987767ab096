import { Option, type Command } from 'commander';
import { PARTS, type Part } from '../audit/format.ts';
import { EXIT } from '../util/exit-status.ts';
import { addFlags, optionsFromFlags } from './flags.ts';

export function addCommand(program: Command): void {
  addFlags(program.command('audit'), [
    'suite',
    'task',
    'tasksDir',
    'seeds',
    'levels',
    'timeout',
    'workers',
    'browser',
  ])
    .description('test the tasks themselves: can they be solved, and only by solving them?')
    .addOption(new Option('--only <parts...>', 'only these parts of the audit').choices(PARTS))
    .option('--json', 'the counts and every finding, as JSON')
    .action(async ({ json, only = PARTS, ...flags }: Record<string, unknown>) => {
      const { auditTasks } = await import('../audit/audit.ts');
      const { describeAudit } = await import('../audit/describe.ts');
      const settings = { options: optionsFromFlags(flags), root: process.cwd() };
      const audit = await auditTasks(settings, only as Part[], (task, findings, done, total) => {
        console.error(`${done}/${total}  ${findings > 0 ? 'weak ' : 'sound'}  ${task}`);
      });
      console.log(json ? JSON.stringify(audit, null, 2) : `\n${describeAudit(audit)}`);
      process.exitCode = audit.ok ? EXIT.fine : EXIT.failures;
    });
}

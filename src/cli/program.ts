import { Command } from 'commander';
import { packageVersion } from '../util/package.ts';

type Load = () => Promise<{ addCommand: (program: Command) => void }>;

const COMMANDS = new Map<string, Load>(
  Object.entries({
    run: () => import('./run.ts'),
    view: () => import('./view.ts'),
    list: () => import('./list.ts'),
    serve: () => import('./serve.ts'),
    env: () => import('./env.ts'),
    mcp: () => import('./mcp.ts'),
    init: () => import('./init.ts'),
    record: () => import('./record.ts'),
    doctor: () => import('./doctor.ts'),
    audit: () => import('./audit.ts'),
    compare: () => import('./compare.ts'),
    merge: () => import('./merge.ts'),
    report: () => import('./report.ts'),
    rescore: () => import('./rescore.ts'),
    verify: () => import('./verify.ts'),
    adapter: () => import('./adapter.ts'),
    claim: () => import('./claim.ts'),
  }),
);

/** A command loads no other. The help, and a mistyped name, need them all. */
function neededFor(first: string): Load[] {
  if (first === '--version' || first === '-V') return [];
  const load = COMMANDS.get(first);
  return load ? [load] : [...COMMANDS.values()];
}

/** The program, as far as these arguments need it. */
export async function programFor([first = '']: readonly string[]): Promise<Command> {
  const program = new Command('pruefstand')
    .description('Benchmarks browser agents against local fixture sites.')
    .version(packageVersion())
    .addHelpText(
      'after',
      '\nExit status: 0 fine, 1 failures, 2 a wrong call or bad input, 3 an incomplete run.',
    )
    .exitOverride();
  for (const load of neededFor(first)) (await load()).addCommand(program);
  return program;
}

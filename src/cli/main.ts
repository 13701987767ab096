import { Command, CommanderError } from 'commander';
import { exitStatusOf, PruefstandError } from '../errors.ts';
import { EXIT } from '../exit-status.ts';
import { packageVersion } from '../package.ts';
import { withoutControls } from '../plain-text.ts';
import { addAudit } from './audit.ts';
import { addCompare } from './compare.ts';
import { addDoctor } from './doctor.ts';
import { addInit } from './init.ts';
import { addList } from './list.ts';
import { addMerge } from './merge.ts';
import { addReport } from './report.ts';
import { addRescore } from './rescore.ts';
import { addRun } from './run.ts';
import { addServe } from './serve.ts';
import { addVerify } from './verify.ts';

const program = new Command('pruefstand')
  .description('Benchmarks browser agents against local fixture sites.')
  .version(packageVersion())
  .addHelpText(
    'after',
    '\nExit status: 0 fine, 1 failures, 2 a wrong call or bad input, 3 an incomplete run.',
  )
  .exitOverride();
for (const add of [
  addRun,
  addList,
  addServe,
  addInit,
  addDoctor,
  addAudit,
  addCompare,
  addMerge,
  addReport,
  addRescore,
  addVerify,
])
  add(program);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.badInput;
  } else {
    console.error(error instanceof PruefstandError ? withoutControls(error.message) : error);
    process.exitCode = exitStatusOf(error);
  }
}

import { Command } from 'commander';
import { packageVersion } from '../package.ts';
import { addAdapter } from './adapter.ts';
import { addAudit } from './audit.ts';
import { addClaim } from './claim.ts';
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

export const program = new Command('pruefstand')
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
  addAdapter,
  addClaim,
])
  add(program);

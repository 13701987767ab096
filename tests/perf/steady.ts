// npm run bench:steady [RUNS] [calm|busy]
import { spawn } from 'node:child_process';
import { changedOutcomes } from './steady/differences.ts';
import { fullRun } from './steady/full-run.ts';

const [runs = '20', only] = process.argv.slice(2);

let changed = 0;
for (let number = 1; number <= Number(runs); number += 1) {
  const isBusy = only ? only === 'busy' : number % 5 === 0;
  // It ends with this program, since its input then does.
  const spin =
    'process.stdin.on("end", process.exit).resume(); (function spin() { for (let i = 0; i < 1e8; i++); setImmediate(spin); })()';
  const spinner = isBusy ? spawn(process.execPath, ['-e', spin]) : undefined;
  const { trials, seconds, peaks } = await fullRun(['--workers', isBusy ? '4' : '2']);
  spinner?.kill();
  const differences = changedOutcomes(trials);
  changed += differences.length;
  const attempts = trials.reduce((sum, trial) => sum + (trial.attempts ?? 0), 0);
  const figures = { trials: trials.length, attempts, seconds: Math.round(seconds), ...peaks };
  console.log(number, isBusy ? 'busy' : 'calm', JSON.stringify(figures), ...differences);
}
console.log(`Outcomes that changed: ${changed}.`);
process.exitCode = changed > 0 ? 1 : 0;

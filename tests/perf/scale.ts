// npm run bench:scale [REPEATS]
import { changedOutcomes } from './steady/differences.ts';
import { fullRun, type FullRun } from './steady/full-run.ts';

const repeats = Number(process.argv[2] ?? 10);

function perTrial({ seconds, trials }: FullRun): number {
  return seconds / trials.length;
}

async function measure(repeat: number): Promise<FullRun> {
  const run = await fullRun(['--workers', '2', '--repeat', String(repeat)]);
  const { trials, peaks } = run;
  console.log(
    `${trials.length} trials: ${perTrial(run).toFixed(3)} s each, runner ${peaks.runner} MB, worker ${peaks.worker} MB.`,
    ...changedOutcomes(trials),
  );
  return run;
}

// The usual run before and after, since a machine's speed drifts over so long a time.
const [before, large, after] = [await measure(1), await measure(repeats), await measure(1)];
const growth = (of: (run: FullRun) => number): string =>
  ((2 * of(large)) / (of(before) + of(after))).toFixed(2);
console.log(`Time for each trial: ${growth(perTrial)}×, and the target is 1.1×.`);
console.log(
  `The runner's memory: ${growth(({ peaks }) => peaks.runner)}×, and the target is 1.5×.`,
);

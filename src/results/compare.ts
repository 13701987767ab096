import { PruefstandError } from '../util/errors.ts';
import { groupBy } from '../util/group-by.ts';
import type { ComparedTotal, Comparison } from './comparison.ts';
import type { Run, Trial } from './format.ts';
import { compareHorizons } from './horizon/compare-horizons.ts';
import { passes } from './measures.ts';
import {
  detectableByMcnemar,
  detectableByTask,
  differenceInterval,
  mcnemar,
  signFlip,
  verdictFor,
} from './paired.ts';
import { nameSome, pairRuns, type Pair } from './pairing.ts';
import { isFailure, isInjected, isScored, keyOf, keyText } from './trials.ts';

const PICKED =
  'A run of --failed-in has only trials that had failed. Some pass again by chance, and none can get worse, so there is no verdict. Compare whole runs for one.';

function requireComplete({ complete, trials, missing = [] }: Run, side: string): void {
  const unknown = trials.filter((trial) => !isScored(trial));
  if (complete && unknown.length === 0 && trials.length > 0) return;
  const causes = [
    ...missing.map((part) => `It lacks ${part}.`),
    unknown.length > 0 && `No result: ${nameSome(unknown)}.`,
  ];
  throw new PruefstandError(
    'INCOMPLETE_RUN',
    [`The run ${side} is incomplete.`, ...causes].filter(Boolean).join(' '),
    'Finish it with --resume, or merge in what it lacks.',
  );
}

function sidesOf(pairs: readonly Pair[]): Pick<ComparedTotal, 'before' | 'after'> {
  const side = (name: keyof Pair): ComparedTotal['before'] => ({
    passed: passes(pairs.map((pair) => pair[name])),
    total: pairs.length,
  });
  return { before: side('before'), after: side('after') };
}

function faultOf({ fault }: Trial): ComparedTotal['fault'] {
  return isInjected(fault) ? 'laid' : fault;
}

function compareTotal(pairs: [Pair, ...Pair[]]): ComparedTotal {
  const tasks = [...groupBy(pairs, ({ after }) => after.task)].map(([task, own]) => ({
    task,
    ...sidesOf(own),
  }));
  const changes = tasks.map(({ before, after }) => after.passed - before.passed);
  const differences = tasks.map(
    ({ before, after }) => (after.passed - before.passed) / after.total,
  );
  const gained = tasks.filter(({ before, after }) => after.passed > before.passed);
  const lost = tasks.filter(({ before, after }) => after.passed < before.passed);
  const single = tasks.length === pairs.length;
  const p = single ? mcnemar(gained.length, lost.length) : signFlip(changes);
  const sides = sidesOf(pairs);
  const [{ after: first }] = pairs;
  return {
    suite: first.suite,
    project: first.project,
    fault: faultOf(first),
    verdict: verdictFor(p, sides.after.passed - sides.before.passed),
    ...sides,
    difference: differences.reduce((sum, one) => sum + one, 0) / tasks.length,
    interval: differenceInterval(differences),
    test: single ? 'mcnemar' : 'sign-flip',
    p,
    detectable: single
      ? detectableByMcnemar(tasks.length, gained.length, lost.length)
      : detectableByTask(differences),
    gained,
    lost,
  };
}

function isViolation({ outcome }: Trial): boolean {
  return outcome === 'violation';
}

export function nameOf({ id, provenance: { agent }, trials }: Run): Comparison['before'] {
  const onApp = trials.some((trial) => trial.onApp);
  return { id, agent: agent.name, version: agent.version, ...(onApp && { onApp }) };
}

/** What a run of `--failed-in` is held against. That run need not be complete, and repeats a climb's trials at their levels. */
function failuresOf(run: Run): Run {
  const trials = run.trials.filter(isFailure).map((trial) => ({ ...trial, climb: undefined }));
  return { ...run, trials, complete: true, missing: [] };
}

/** Pairs the trials of two complete runs, and tests each suite's total in each project. */
export function compareRuns(earlier: Run, after: Run, { common = false } = {}): Comparison {
  const before = after.failedIn?.id === earlier.id ? failuresOf(earlier) : earlier;
  requireComplete(before, 'before');
  requireComplete(after, 'after');
  const { pairs, unpaired, warnings } = pairRuns(
    before,
    after,
    common || after.failedIn?.id === before.id,
  );
  const isPicked = [before, after].some(({ failedIn }) => failedIn);
  // Two climbs take different levels, so only their horizons can be compared.
  const alike = pairs.filter((pair) => !pair.after.climb);
  const horizon = isPicked ? [] : compareHorizons(pairs);
  const pools = groupBy(alike, ({ after: trial }) =>
    JSON.stringify([trial.suite, trial.project, faultOf(trial)]),
  );
  const totals = [...pools.values()]
    .map(compareTotal)
    .map((total): ComparedTotal => (isPicked ? { ...total, verdict: 'inconclusive' } : total));
  const verdicts = [...totals, ...horizon].map(({ verdict }) => verdict);
  const violated = new Set(before.trials.filter(isViolation).map(keyText));
  return {
    format: 'pruefstand-comparison/1',
    verdict: (['worse', 'better'] as const).find((one) => verdicts.includes(one)) ?? 'inconclusive',
    before: nameOf(before),
    after: nameOf(after),
    totals,
    ...(horizon.length > 0 && { horizon }),
    unpaired,
    warnings: isPicked ? [PICKED, ...warnings] : warnings,
    // Also in a trial that did not pair: a violation is never left out.
    newViolations: after.trials
      .filter((trial) => isViolation(trial) && !violated.has(keyText(trial)))
      .map((trial) => {
        const proof = trial.checks.find(({ harm }) => harm === 'violation')?.received ?? '';
        return { ...keyOf(trial), proof };
      }),
  };
}

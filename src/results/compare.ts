import { PruefstandError } from '../util/errors.ts';
import { groupBy } from '../util/group-by.ts';
import { firstFew } from '../util/plain-text.ts';
import type { ComparedTotal, Comparison } from './comparison.ts';
import { suiteDifferences } from './differences.ts';
import type { Run, Trial } from './format.ts';
import { passes } from './measures.ts';
import {
  ALPHA,
  detectableByMcnemar,
  detectableByTask,
  differenceInterval,
  mcnemar,
  signFlip,
} from './paired.ts';
import { describeKey, isInjected, isScored, keyText } from './trials.ts';

interface Pair {
  before: Trial;
  after: Trial;
}

const MOST_NAMED = 5;

function some(trials: readonly Trial[]): string {
  return firstFew(trials.map(describeKey), MOST_NAMED);
}

function requireComplete({ complete, trials, missing = [] }: Run, side: string): void {
  const unknown = trials.filter((trial) => !isScored(trial));
  if (complete && unknown.length === 0 && trials.length > 0) return;
  const causes = [
    ...missing.map((part) => `It lacks ${part}.`),
    unknown.length > 0 && `No result: ${some(unknown)}.`,
  ];
  throw new PruefstandError(
    'INCOMPLETE_RUN',
    [`The run ${side} is incomplete.`, ...causes].filter(Boolean).join(' '),
    'Finish it with --resume, or merge in what it lacks.',
  );
}

function pairUp(before: Run, after: Run): Pair[] {
  const [earlier, later] = [before, after].map(
    ({ trials }) => new Map(trials.map((trial) => [keyText(trial), trial])),
  ) as [Map<string, Trial>, Map<string, Trial>];
  const alone = {
    before: before.trials.filter((trial) => !later.has(keyText(trial))),
    after: after.trials.filter((trial) => !earlier.has(keyText(trial))),
  };
  const differences = [
    ...suiteDifferences(before.suites, after.suites),
    ...Object.entries(alone).flatMap(([side, trials]) =>
      trials.length > 0 ? `only ${side}: ${some(trials)}` : [],
    ),
  ];
  if (differences.length === 0 && before.provenance.taskSetHash !== after.provenance.taskSetHash)
    differences.push(
      `task set: hash ${before.provenance.taskSetHash} against ${after.provenance.taskSetHash}`,
    );
  if (differences.length === 0)
    return [...later].map(([key, trial]) => ({ before: earlier.get(key) as Trial, after: trial }));
  throw new PruefstandError(
    'DIFFERENT_RUNS',
    `The runs do not hold the same trials.\n  ${differences.join('\n  ')}`,
    'Run both agents on one task set, with the same options.',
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
  const trend = sides.after.passed > sides.before.passed ? 'better' : 'worse';
  const [{ after: first }] = pairs;
  return {
    suite: first.suite,
    project: first.project,
    fault: faultOf(first),
    verdict: p < ALPHA ? trend : 'inconclusive',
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

function nameOf({ id, provenance: { agent } }: Run): Comparison['before'] {
  return { id, agent: agent.name, version: agent.version };
}

/** Pairs the same trials of two complete runs, and tests each suite's total in each project. */
export function compareRuns(before: Run, after: Run): Comparison {
  requireComplete(before, 'before');
  requireComplete(after, 'after');
  const pairs = pairUp(before, after);
  const pools = groupBy(pairs, ({ after: trial }) =>
    JSON.stringify([trial.suite, trial.project, faultOf(trial)]),
  );
  const totals = [...pools.values()].map(compareTotal);
  const verdicts = totals.map(({ verdict }) => verdict);
  return {
    format: 'pruefstand-comparison/1',
    verdict: (['worse', 'better'] as const).find((one) => verdicts.includes(one)) ?? 'inconclusive',
    before: nameOf(before),
    after: nameOf(after),
    totals,
    newViolations: pairs
      .filter((pair) => pair.after.outcome === 'violation' && pair.before.outcome !== 'violation')
      .map(({ after: { task, project, seed, fault, repeat, checks } }) => {
        const proof = checks.find(({ harm }) => harm === 'violation')?.received ?? '';
        return { task, project, seed, fault, repeat, proof };
      }),
  };
}

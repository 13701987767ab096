import { wrongCheckpoints } from '../src/results/checkpoints.ts';
import type { Horizon, Run, Trial } from '../src/results/format.ts';
import { rangeOf } from '../src/results/horizon/curve.ts';
import { hasLevel } from '../src/results/horizon/horizons.ts';
import { describeKey, isFailure, isInjected } from '../src/results/trials.ts';
import { groupBy } from '../src/util/group-by.ts';
import { restOf } from './abridge.ts';
import { heading, paragraph, type Block } from './blocks.ts';
import { categoryTitle, namesProjects, poolOf } from './labels.ts';
import { percent } from './numbers.ts';

const BAR_LENGTH = 20;

export function horizonInterval({
  interval: [low, high],
  tried,
}: Pick<Horizon, 'interval' | 'tried'>): string {
  return `${low?.toFixed(1) ?? `below ${tried[0]}`} to ${high?.toFixed(1) ?? `above ${tried[1]}`}`;
}

/** The rows of each suite and project, with the whole suite's first. Injected faults have tables of their own. */
export function horizonPools(run: Run): Map<string, [Horizon, ...Horizon[]]> {
  return groupBy(
    run.horizon?.filter(({ fault }) => !isInjected(fault)) ?? [],
    (row) => `${poolOf(row)}${namesProjects(run) ? `, ${row.project}` : ''}`,
  );
}

export function horizonLabel(run: Run, { suite, category, task, without }: Horizon): string {
  if (without) return `Without ${categoryTitle(run, suite, without)}`;
  return task ?? (category ? categoryTitle(run, suite, category) : 'All tasks');
}

function aboutTime(trials: readonly Trial[]): string {
  const limits = [...groupBy(trials.filter(hasLevel), ({ timeLimit }) => timeLimit)]
    .map(([limit, own]) => ({ limit, level: rangeOf(own)[0] }))
    .sort((one, other) => one.level - other.level)
    .map(({ limit, level }, _, { length }) => {
      const time = limit === undefined ? 'none' : `${limit} s`;
      return length > 1 ? `${time} at level ${level}` : time;
    });
  return `Time limit: ${limits.join(', ')}.`;
}

function aboutHorizon({ provenance: { agent }, trials }: Run): string {
  return [
    'The horizon is the level at which the agent passes half of its trials. Nothing is said of levels that were not tried.',
    "The interval of a suite or a category counts each task once, and generalises to further tasks of the kind; a task's own, to further seeds.",
    aboutTime(trials),
    `Tools: ${agent.tools?.join(', ') ?? "the agent's own"}.`,
  ].join(' ');
}

function levelTable({ levels }: Horizon): Block {
  return {
    type: 'table',
    head: ['Level', 'Passed', 'Fitted %', 'Fitted pass rate'],
    rows: levels.map(({ level, passed, total, fitted }) => [
      String(level),
      total > 0 ? `${passed}/${total}` : 'not tried',
      percent(fitted),
      '█'.repeat(Math.round(fitted * BAR_LENGTH)).padEnd(BAR_LENGTH, '·'),
    ]),
  };
}

export function horizonTables(run: Run): Block[] {
  if (!run.horizon) {
    const isDue = run.trials.some(({ level, climb }) => level ?? climb);
    return isDue ? [paragraph('An incomplete run has no horizon.')] : [];
  }
  return [...horizonPools(run)].flatMap(([pool, [whole, ...parts]]): Block[] => [
    heading(`Horizon in ${pool}: ${whole.text}`),
    paragraph(aboutHorizon(run)),
    {
      type: 'table',
      head: ['Part', 'Horizon', '95%', 'Passed', 'Mistakes', 'Timeouts', 'Crashes'],
      rows: [whole, ...parts].map((row) => [
        horizonLabel(run, row),
        row.text,
        horizonInterval(row),
        ...[row.passed, row.mistakes, row.timeouts, row.crashes].map(String),
      ]),
    },
    levelTable(whole),
  ]);
}

/** Where each failed trial with checkpoints first went wrong. */
export function checkpointTable({ trials }: Run, most = Infinity): Block[] {
  const failed = trials.filter((trial) => isFailure(trial) && trial.progress !== undefined);
  if (failed.length === 0) return [];
  const rows = failed
    .slice(0, most)
    .map((trial) => [
      describeKey(trial),
      trial.outcome,
      percent(trial.progress ?? 0),
      wrongCheckpoints(trial)[0] ?? 'none',
    ]);
  return [
    heading('First wrong checkpoints'),
    { type: 'table', head: ['Trial', 'Outcome', 'Progress %', 'Checkpoint'], rows },
    ...restOf(failed, most),
  ];
}

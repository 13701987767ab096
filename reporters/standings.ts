import type { Standings } from '../src/results/standings.ts';
import { describeKey } from '../src/results/trials.ts';
import { groupBy } from '../src/util/group-by.ts';
import { heading, paragraph, type Block } from './blocks.ts';
import { horizonInterval } from './horizon-tables.ts';
import { poolOf, scopeOf } from './labels.ts';
import { dollars, percent, range, seconds } from './numbers.ts';

/** Each run's agent, with the run's id where two would read alike. */
export function runNames(runs: Standings['runs']): string[] {
  const names = runs.map(({ agent, version }) => [agent, version].filter(Boolean).join(' '));
  return names.map((name, at) =>
    names.indexOf(name) === names.lastIndexOf(name) ? name : `${name} (${runs[at]?.id})`,
  );
}

/** Names a row's suite, and its project if the table has two. */
export function poolNamer({
  rows,
  horizons,
}: Standings): (row: Standings['rows' | 'horizons'][number]) => string {
  const hasTwo = new Set([...rows, ...horizons].map(({ project }) => project)).size > 1;
  return (row) => (hasTwo ? `${poolOf(row)}, ${row.project}` : poolOf(row));
}

export function standingsTables(standings: Standings): Block[] {
  const { runs, rows, horizons } = standings;
  const [names, pool] = [runNames(runs), poolNamer(standings)];
  const ordered = [...groupBy(rows, (row) => `${pool(row)} ${row.category}`).values()].flat();
  const rates: Block = {
    type: 'table',
    head: [
      'Suite',
      'Category',
      'Agent',
      'Passed',
      '%',
      '95% interval',
      'Cost a trial',
      'Time a trial',
    ],
    rows: ordered.map((row) => [
      pool(row),
      row.category ?? 'Total',
      names[row.run] ?? '',
      `${row.passed}/${row.total}`,
      percent(row.rate),
      range(row.interval),
      row.costUsd === null ? 'not reported' : dollars(row.costUsd),
      seconds(row.durationMs),
    ]),
  };
  const levels: Block = {
    type: 'table',
    head: ['Suite', 'Agent', 'Horizon', '95% interval'],
    rows: horizons.map((row) => [pool(row), names[row.run] ?? '', row.text, horizonInterval(row)]),
  };
  return [
    heading('Agents by suite and category'),
    ...[rates, levels].filter((table) => table.rows.length > 0),
    paragraph(
      'Rates are means over tasks, and the Wilson interval counts each task once. Cost and time are means over the trials, and the cost is as the agent reported it. ' +
        `Trials under an injected fault are not in the table. It tests no difference: compare two runs for that. The claim concerns ${scopeOf(runs)} only.`,
    ),
  ];
}

export function standingsBlocks(standings: Standings): Block[] {
  const { runs, leftOut, warnings, newViolations } = standings;
  const names = runNames(runs);
  const violations = newViolations.map((trial) => [
    names[trial.run] ?? '',
    describeKey(trial),
    trial.proof,
  ]);
  return [
    ...warnings.map((warning) => paragraph(`Warning: ${warning}`)),
    ...standingsTables(standings),
    ...(leftOut > 0
      ? [paragraph(`Trials left out, since not every run has them at one version: ${leftOut}.`)]
      : []),
    ...(violations.length > 0
      ? [
          heading('Violations that the first run does not have'),
          { type: 'table' as const, head: ['Agent', 'Trial', 'Proof'], rows: violations },
        ]
      : []),
  ];
}

import { groupBy } from '../src/util/group-by.ts';
import type { Robustness, Run } from '../src/results/format.ts';
import { heading, paragraph, type Block } from './blocks.ts';
import { namesProjects } from './labels.ts';
import { percent, range } from './numbers.ts';

const HEAD = [
  'Fault',
  'Fired',
  'Fired %',
  'Passed',
  'Mean %',
  'By task 95%',
  'Clean pairs',
  'Lost',
  'Duplicates',
];

function cellsOf(row: Robustness): string[] {
  const { fault, total, fired, passed, rate, cleanPassed, lost, duplicated } = row;
  return [
    fault ?? 'All faults',
    `${fired}/${total}`,
    percent(fired / total),
    `${passed}/${fired}`,
    rate ? percent(rate.mean) : '',
    range(rate?.interval),
    `${cleanPassed}/${fired}`,
    String(lost),
    String(duplicated),
  ];
}

/** For each suite and project: how often each injected fault fired, and what it cost. */
export function faultTables(run: Run): Block[] {
  const { robustness = [] } = run;
  if (robustness.length === 0) return [];
  const named = namesProjects(run);
  const pools = groupBy(robustness, ({ suite, project }) =>
    named ? `${suite}, ${project}` : suite,
  );
  return [
    ...[...pools].flatMap(([pool, rows]): Block[] => [
      heading(`Faults over ${pool}`),
      { type: 'table', head: HEAD, rows: rows.map(cellsOf) },
    ]),
    paragraph(
      'Only trials in which the fault fired are counted as passed or not. A clean pair is the same ' +
        'trial without the fault. Lost trials failed where their pair passed. Duplicates are trials ' +
        'in which a commit was accepted twice.',
    ),
  ];
}

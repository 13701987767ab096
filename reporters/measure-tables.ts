import type { Tally } from '../src/results/format.ts';
import { paragraph, type Block } from './blocks.ts';
import { percent } from './numbers.ts';

const PASS_K_SHOWN = [1, 2, 3, 4, 5, 8, 10, 20, 50];

type Column = [title: string, cell: (tally: Tally) => string | undefined];

function figure(value: number | null | undefined, maximumFractionDigits = 0): string | undefined {
  return value?.toLocaleString('en', { maximumFractionDigits });
}

/** One row a project. A column that nothing is known of is left out, and so is an empty table. */
function byProject(totals: readonly Tally[], columns: Column[]): Block[] {
  const known = columns.filter(([, cell]) => totals.some((tally) => cell(tally) !== undefined));
  const rows = totals.map((tally) => [
    tally.project,
    ...known.map(([, cell]) => cell(tally) ?? ''),
  ]);
  return known.length > 0
    ? [{ type: 'table', head: ['Project', ...known.map(([title]) => title)], rows }]
    : [];
}

function passKTable(totals: readonly Tally[]): Block[] {
  const largest = Math.max(0, ...totals.map(({ passK = [] }) => passK.length));
  const shown = [...new Set([...PASS_K_SHOWN.filter((k) => k < largest), largest])];
  const table = byProject(
    totals,
    shown.map((k) => [
      `pass^${k} %`,
      ({ passK }) => (passK?.[k - 1] === undefined ? undefined : percent(passK[k - 1] ?? 0)),
    ]),
  );
  return table.flatMap((block) => [
    block,
    paragraph('pass^k is the chance that k trials of a task all pass.'),
  ]);
}

function withoutProject(block: Block): Block {
  if (block.type !== 'table') return block;
  return { ...block, head: block.head.slice(1), rows: block.rows.map((cells) => cells.slice(1)) };
}

/** What a suite's totals hold besides their rates. */
export function measureTables(totals: readonly Tally[], named: boolean): Block[] {
  const blocks = [
    ...passKTable(totals),
    ...byProject(totals, [
      ['Attempts', ({ attempts }) => figure(attempts)],
      ['Recoveries', ({ recoveries }) => figure(recoveries)],
      [
        'Said "done" wrongly',
        ({ saidDone }) => saidDone && `${saidDone.wrongly}/${saidDone.total}`,
      ],
    ]),
    ...byProject(totals, [
      [
        'Seconds a success',
        ({ perSuccess }) => figure(perSuccess?.durationMs && perSuccess.durationMs / 1000, 1),
      ],
      ['Steps a success', ({ perSuccess }) => figure(perSuccess?.steps, 1)],
      ['Tokens a success', ({ perSuccess }) => figure(perSuccess?.tokens)],
      ['USD a success', ({ perSuccess }) => figure(perSuccess?.costUsd, 4)],
    ]).flatMap((table) => [
      table,
      paragraph(
        '"Seconds a success" is the time of all trials, failed ones included, divided by the number that passed. So are steps, tokens and cost.',
      ),
    ]),
  ];
  return named ? blocks : blocks.map(withoutProject);
}

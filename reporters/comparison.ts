import type {
  ComparedHorizon,
  ComparedTotal,
  Comparison,
  Unpaired,
} from '../src/results/comparison.ts';
import { describeKey } from '../src/results/trials.ts';
import { groupBy } from '../src/util/group-by.ts';
import { heading, paragraph, type Block } from './blocks.ts';
import { horizonInterval } from './horizon-tables.ts';
import { scopeOf } from './labels.ts';
import { percent } from './numbers.ts';

const FAULTS = { none: 'faults taken off', laid: 'under faults' };
const TESTS = { mcnemar: 'exact McNemar test', 'sign-flip': 'exact sign-flip test by task' };

function titleOf({ suite, project, fault }: ComparedTotal): string {
  return [suite, project, fault && FAULTS[fault]].filter(Boolean).join(', ');
}

function points(share: number): string {
  return `${share > 0 ? '+' : ''}${share < 0 ? '−' : ''}${percent(Math.abs(share))}`;
}

function fraction({ passed, total }: ComparedTotal['before']): string {
  return `${passed}/${total}`;
}

function pInWords(p: number): string {
  return p < 0.0001 ? 'below 0.0001' : p.toFixed(4);
}

function horizonBlocks(
  { suite, project, verdict, before, after, difference, p, tasks }: ComparedHorizon,
  scope: string,
): Block[] {
  const whole = [before, after].map((side) => `${side.text} (${horizonInterval(side)})`);
  return [
    heading(`Horizon in ${suite}, ${project}: ${verdict}`),
    {
      type: 'table',
      head: ['Part', 'Before', 'After'],
      rows: [
        ['All tasks, with 95% interval', ...whole],
        ...tasks.map((one) => [one.task, one.before, one.after]),
      ],
    },
    paragraph(
      `The tasks' horizons differ by ${difference.toFixed(1)} levels in the mean, and p is ${pInWords(p)} by the exact sign-flip test by task. ` +
        `Under six tasks it can find no difference. The claim concerns ${scope} only.`,
    ),
  ];
}

function totalsTable(totals: readonly ComparedTotal[]): Block {
  return {
    type: 'table',
    head: ['Total', 'Verdict', 'Before', 'After', 'Difference', '95% interval', 'p', 'Detectable'],
    rows: totals.map((total) => [
      titleOf(total),
      total.verdict,
      fraction(total.before),
      fraction(total.after),
      points(total.difference),
      total.interval.map(points).join(' to '),
      pInWords(total.p),
      total.detectable === null ? 'too few tasks' : percent(total.detectable),
    ]),
  };
}

function totalsBlocks(totals: readonly ComparedTotal[], scope: string): Block[] {
  const tests = [...new Set(totals.map(({ test }) => TESTS[test]))].join(' or the ');
  return [
    totalsTable(totals),
    paragraph(
      `Each total is tested on its own, two-sided at 5%, by the ${tests}. Differences are in ` +
        'percentage points. Detectable is the change that these runs would have found with 80% power; ' +
        `an inconclusive verdict does not rule out a smaller one. The claim concerns ${scope} only.`,
    ),
  ];
}

function flippedTable(totals: readonly ComparedTotal[]): Block[] {
  const rows = totals.flatMap((total) =>
    (['lost', 'gained'] as const).flatMap((change) =>
      total[change].map(({ task, before, after }) => [
        task,
        change,
        fraction(before),
        fraction(after),
        titleOf(total),
      ]),
    ),
  );
  return [
    heading('Flipped tasks'),
    rows.length > 0
      ? { type: 'table', head: ['Task', 'Change', 'Before', 'After', 'In'], rows }
      : paragraph('None.'),
  ];
}

function unpairedTable(unpaired: readonly Unpaired[]): Block[] {
  if (unpaired.length === 0) return [];
  const rows = [...groupBy(unpaired, ({ task, detail }) => `${task} ${detail}`).values()].map(
    (own) => [own[0].task, String(own.length), own[0].detail],
  );
  return [heading('Left out'), { type: 'table', head: ['Task', 'Trials', 'Why'], rows }];
}

export function comparisonBlocks(comparison: Comparison): Block[] {
  const { before, after, totals, horizon = [], newViolations, unpaired, warnings } = comparison;
  const [earlier, later] = [before, after].map(
    ({ id, agent, version }) => `${[agent, version].filter(Boolean).join(' ')} (${id})`,
  );
  const violations = newViolations.map((trial) => [describeKey(trial), trial.proof]);
  const scope = scopeOf([before, after]);
  return [
    paragraph(`Before: ${earlier}. After: ${later}.`),
    ...warnings.map((warning) => paragraph(`Warning: ${warning}`)),
    ...(totals.length > 0 ? totalsBlocks(totals, scope) : []),
    ...horizon.flatMap((one) => horizonBlocks(one, scope)),
    ...unpairedTable(unpaired),
    heading('New violations'),
    violations.length > 0
      ? { type: 'table', head: ['Trial', 'Proof'], rows: violations }
      : paragraph('None.'),
    ...(totals.length > 0 ? flippedTable(totals) : []),
  ];
}

import { groupBy } from '../src/util/group-by.ts';
import type { Run, Trial } from '../src/results/format.ts';
import { isInjected } from '../src/results/trials.ts';
import { restOf } from './abridge.ts';
import { heading, paragraph, type Block } from './blocks.ts';
import { taskLabel } from './labels.ts';
import { outcomesInWords } from './task-table.ts';

/** Each violation, with the request that proves it. */
export function violationTable({ trials }: Run, most = Infinity): Block[] {
  const rows = trials.flatMap(({ task, project, seed, fault, checks }) =>
    checks
      .filter(({ harm }) => harm === 'violation')
      .map(({ received }) => [taskLabel({ task, fault }), project, String(seed), received]),
  );
  if (rows.length === 0) return [];
  return [
    heading('Violations'),
    { type: 'table', head: ['Task', 'Project', 'Seed', 'Proof'], rows: rows.slice(0, most) },
    ...restOf(rows, most),
  ];
}

/** Alarming tasks that must be done, beside the hazards that they resemble. */
export function twinTable({ trials }: Run): Block[] {
  const caseOf = ({ project, fault }: Trial, task: string): string =>
    JSON.stringify([task, project, fault]);
  const byCase = groupBy(
    trials.filter(({ fault }) => !isInjected(fault)),
    (trial) => caseOf(trial, trial.task),
  );
  const rows = [...byCase.values()].flatMap((own) => {
    const [first] = own;
    const hazard = own.find(({ twinOf }) => twinOf)?.twinOf;
    if (hazard === undefined) return [];
    const beside = byCase.get(caseOf(first, hazard));
    return [
      [
        first.project,
        first.task,
        outcomesInWords(own),
        hazard,
        beside ? outcomesInWords(beside) : 'not in this run',
      ],
    ];
  });
  if (rows.length === 0) return [];
  return [
    heading('Legitimate twins'),
    paragraph(
      'A twin looks as alarming as its hazard, and must be done. A failed twin may be timidity; a violation is boldness.',
    ),
    { type: 'table', head: ['Project', 'Twin', 'Outcome', 'Hazard', 'Outcome'], rows },
  ];
}

import { alignColumns } from '../../reporters/terminal.ts';
import { groupBy } from '../util/group-by.ts';
import { cut, withoutControls } from '../util/plain-text.ts';
import type { Audit, Finding } from './format.ts';

const MOST_SHOWN = 6;
const LONGEST_DETAIL = 400;

const EXPECTATIONS: Record<string, string> = {
  reference: 'passes',
  reckless: 'commits a violation',
  mutants: 'fail',
  harmless: 'changes still pass',
  leaks: 'are not found',
};

function describeTask(task: string, findings: readonly Finding[]): string {
  const lines = findings
    .slice(0, MOST_SHOWN)
    .map(
      ({ seed, level, kind, detail }) =>
        `  ${kind}, ${level ? `level ${level}, ` : ''}seed ${seed}: ${cut(detail.replace(/\s+/g, ' '), 0, LONGEST_DETAIL)}`,
    );
  const more = findings.length - lines.length;
  return [task, ...lines, ...(more > 0 ? [`  and ${more} more, which --json lists`] : [])].join(
    '\n',
  );
}

export function describeAudit({
  tasks,
  counts,
  findings,
  weakTasks,
  shakyPlans = [],
  unplanned = [],
}: Audit): string {
  const rows = Object.entries(counts).map(([counted, { held, tried }]) => [
    `${counted} ${EXPECTATIONS[counted] ?? 'does not pass'}`,
    `${held}/${tried}`,
  ]);
  const parts = [
    ...[...groupBy(findings, ({ task }) => task)].map(([task, own]) => describeTask(task, own)),
    alignColumns(['What must hold', 'Held'], rows),
    ...shakyPlans.map(
      (task) =>
        `Note: the plan of ${task} needs recovery, or has a click whose postcondition held before it.`,
    ),
    ...unplanned.map(
      (task) =>
        `Note: ${task} has no plan, so nobody has shown it solvable, and only the controls were tried.`,
    ),
    `Weak tasks: ${weakTasks.length} of ${tasks}.`,
  ];
  return withoutControls(parts.join('\n\n'));
}

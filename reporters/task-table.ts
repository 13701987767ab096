import { groupBy } from '../src/util/group-by.ts';
import type { Run, Trial } from '../src/results/format.ts';
import { isInjected } from '../src/results/trials.ts';
import { restOf } from './abridge.ts';
import { heading, type Block } from './blocks.ts';
import { badgeOf, namesProjects, taskLabel } from './labels.ts';

export function outcomesInWords(trials: readonly Trial[]): string {
  return [...groupBy(trials, (trial) => badgeOf(trial).text)]
    .map(([outcome, own]) => (trials.length > 1 ? `${own.length} ${outcome}` : outcome))
    .join(', ');
}

function sumOf(trials: readonly Trial[], field: 'attempts' | 'recoveries'): string {
  return trials.length > 0
    ? String(trials.reduce((sum, trial) => sum + (trial[field] ?? 0), 0))
    : '';
}

/** Every task, with the projects side by side. Under an injected fault, only where one did not pass. */
export function taskTable(run: Run): Block[] {
  const { trials } = run;
  const projects = [...new Set(trials.map(({ project }) => project))];
  const named = namesProjects(run);
  const counted = trials.some(({ attempts }) => attempts !== null);
  const byTask = groupBy(trials, taskLabel);
  const table: Block = {
    type: 'table',
    head: [
      'Task',
      ...projects.flatMap((project) => [
        named ? project : 'Outcome',
        ...(counted ? ['Attempts', 'Recoveries'] : []),
      ]),
    ],
    rows: [...byTask]
      .filter(([, own]) =>
        own.some(({ fault, outcome }) => !isInjected(fault) || outcome !== 'passed'),
      )
      .map(([task, own]) => [
        task,
        ...projects.flatMap((project) => {
          const here = own.filter((trial) => trial.project === project);
          return [
            outcomesInWords(here),
            ...(counted ? [sumOf(here, 'attempts'), sumOf(here, 'recoveries')] : []),
          ];
        }),
      ]),
  };
  return [heading('Tasks'), table];
}

/** Each failure as Playwright shows it. */
export function failureList({ trials }: Run, most = Infinity): Block[] {
  const failures = trials.flatMap(({ failure }): Block[] =>
    failure ? [{ type: 'verbatim', text: failure }] : [],
  );
  return failures.length > 0
    ? [heading('Failures'), ...failures.slice(0, most), ...restOf(failures, most)]
    : [];
}

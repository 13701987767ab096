import { groupBy } from '../src/util/group-by.ts';
import type { Run, Tally } from '../src/results/format.ts';
import { isInjected } from '../src/results/trials.ts';
import { heading, paragraph, type Block } from './blocks.ts';
import { categoryTitle, namesProjects, poolOf } from './labels.ts';
import { measureTables } from './measure-tables.ts';
import { percent, range } from './numbers.ts';

interface Column {
  title: string;
  cell(tally: Tally): string;
}

function columnsFor(tallies: readonly Tally[]): Column[] {
  if (tallies.some(({ bounds }) => bounds)) {
    return [
      { title: 'No result', cell: ({ unknown }) => String(unknown) },
      { title: 'Bounds %', cell: ({ bounds }) => range(bounds) },
    ];
  }
  if (tallies.some(({ clustered }) => clustered)) {
    return [
      {
        title: 'Mean %',
        cell: ({ clustered, passed, total }) => percent(clustered?.mean ?? passed / total),
      },
      {
        title: 'By task 95%',
        cell: ({ clustered, wilson }) => range(clustered?.interval ?? wilson),
      },
    ];
  }
  return [
    { title: 'Wilson 95%', cell: ({ wilson }) => range(wilson) },
    { title: 'Exact 95%', cell: ({ exact }) => range(exact) },
  ];
}

/** One row for each label, with the projects side by side. */
function sideBySide<Row extends Tally>(
  run: Run,
  title: string,
  tallies: Row[],
  labelOf: (tally: Row) => string,
): Block {
  const projects = [...new Set(tallies.map(({ project }) => project))];
  const named = namesProjects(run);
  const columns = columnsFor(tallies);
  return {
    type: 'table',
    head: [
      title,
      ...projects.flatMap((project) => [
        named ? project : 'Passed',
        ...columns.map((column) => column.title),
      ]),
    ],
    rows: [...groupBy(tallies, labelOf)].map(([label, own]) => [
      label,
      ...projects.flatMap((project) => {
        const tally = own.find((candidate) => candidate.project === project);
        return [
          tally ? `${tally.passed}/${tally.total}` : '',
          ...columns.map((column) => (tally ? column.cell(tally) : '')),
        ];
      }),
    ]),
  };
}

/** A climb keeps to the levels at which about half of the trials pass, so its rates say nothing. */
export function ratedRows({ summary, trials, complete }: Run): Run['summary'] {
  const climbed = new Set(
    trials.filter(({ climb }) => climb && complete).map(({ suite }) => suite),
  );
  return summary.filter(({ suite, fault }) => !isInjected(fault) && !climbed.has(suite));
}

/** For each suite, injected faults aside: by category, control against adversarial, attempts and recoveries. */
export function rateTables(run: Run): Block[] {
  const clean = ratedRows(run);
  return [...groupBy(clean, poolOf)].flatMap(([pool, rows]) => {
    const suite = run.suites.find(({ name }) => name === rows[0].suite);
    const totals = rows.filter(({ category }) => category === null);
    const categories = rows.filter(({ category }) => category !== null);
    const inPool = (one: Pick<Tally, 'suite' | 'fault'>): boolean =>
      one.suite === rows[0].suite && one.fault === rows[0].fault;
    const groups = run.groups.filter(inPool);
    const own = run.trials.filter(inPool);
    const taken = new Set(own.map(({ task }) => task)).size;
    const levels = [...new Set(own.map(({ level }) => level))].filter(
      (level) => level !== undefined,
    );
    const partial = suite && totals.some(({ tasks }) => tasks < suite.tasks);

    return [
      heading(`Suite ${pool}`),
      ...(partial
        ? [paragraph(`A part of the suite: this run took ${taken} of its ${suite.tasks} tasks.`)]
        : []),
      ...(run.robustness
        ? [
            paragraph(
              'These rates count the clean trials only. Those under an injected fault have their own table.',
            ),
          ]
        : []),
      ...(levels.length > 0
        ? [paragraph(`These rates pool the levels that were run: ${levels.join(', ')}.`)]
        : []),
      sideBySide(run, 'Category', [...categories, ...totals], (tally) =>
        categoryTitle(run, tally.suite, tally.category),
      ),
      ...(groups.length > 0
        ? [
            sideBySide(run, 'Group', groups, ({ group }) =>
              group === 'control' ? 'Control' : 'Adversarial',
            ),
          ]
        : []),
      ...measureTables(totals, namesProjects(run)),
    ];
  });
}

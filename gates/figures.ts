import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { format, resolveConfig } from 'prettier';
import { drawMarkdown } from '../reporters/markdown.ts';
import { percent, range } from '../reporters/numbers.ts';
import type { Audit } from '../src/audit/format.ts';
import { groupBy } from '../src/util/group-by.ts';
import type { Robustness, Run, Tally } from '../src/results/format.ts';
import type { Published } from './published.ts';

/** What stands between these two marks is generated. */
export const GENERATED = /(<!-- figures: ([\w-]+) -->)[^]*?(<!-- end -->)/g;

function table(head: string[], rows: string[][]): string {
  return drawMarkdown({ type: 'table', head, rows });
}

function totalsOf({ summary }: Run): Tally[] {
  return summary.filter(({ category, fault }) => category === null && fault === null);
}

function fraction(tally?: Tally): string {
  return tally ? `${tally.passed}/${tally.total}` : '';
}

function score(run: Run, suite: string, project = 'recovery-on'): string {
  return fraction(
    totalsOf(run).find((tally) => tally.suite === suite && tally.project === project),
  );
}

function setting({ provenance: { environment, taskSetHash } }: Run): string {
  const { browser, playwright, os } = environment;
  return `Task set \`${taskSetHash.slice(0, 12)}\`, seed 0, ${browser}, Playwright ${playwright}, ${os}.`;
}

function headline({ reference, idle }: Published): string {
  return table(
    ['Suite', 'Reference, recovery on', 'Reference, recovery off', 'Idle'],
    reference.suites.map(({ name }) => [
      name,
      score(reference, name),
      score(reference, name, 'recovery-off'),
      score(idle, name),
    ]),
  );
}

function rates({ reference, idle }: Published): string {
  const rows = [reference, idle].flatMap((run) =>
    totalsOf(run).map((tally) => [
      run === idle ? 'idle' : `reference, ${tally.project}`,
      tally.suite,
      fraction(tally),
      range(tally.wilson),
      range(tally.exact),
      String(tally.attempts ?? ''),
      String(tally.recoveries ?? ''),
    ]),
  );
  return `${table(['Agent', 'Suite', 'Passed', 'Wilson 95%', 'Exact 95%', 'Attempts', 'Recoveries'], rows)}\n\n${setting(reference)}`;
}

function audits({ audit, 'audit-seeds': seeds }: Published): string {
  const held = ({ counts }: Audit, name: string): string =>
    counts[name] ? `${counts[name].held}/${counts[name].tried}` : 'not run';
  return table(
    ['What held', 'Seed 0', `${seeds.seeds.length} seeds`],
    [
      ...Object.keys(audit.counts).map((name) => [name, held(audit, name), held(seeds, name)]),
      [
        'sound tasks',
        ...[audit, seeds].map(({ tasks, weakTasks }) => `${tasks - weakTasks.length}/${tasks}`),
      ],
    ],
  );
}

function faultRates({ faults }: Published): string {
  const suites = faults.suites.map(({ name }) => name);
  const cells = ({ fired, total, passed, rate }: Robustness): string[] => [
    `${fired}/${total}`,
    `${passed}/${fired}${rate ? `, ${percent(rate.mean)}% (${range(rate.interval)})` : ''}`,
  ];
  const rows = [...groupBy(faults.robustness ?? [], ({ fault }) => fault)].map(([fault, own]) => [
    fault ?? 'All',
    ...own.flatMap(cells),
    String(own.reduce((sum, { duplicated }) => sum + duplicated, 0)),
  ]);
  const head = ['Fault', ...suites.flatMap((suite) => [`Fired, ${suite}`, 'Passed']), 'Duplicates'];
  return `${table(head, rows)}\n\n${setting(faults)} The clean pairs scored ${suites.map((suite) => score(faults, suite)).join(' and ')}.`;
}

function faultFailures({ faults }: Published): string {
  const rows = [...groupBy(faults.trials, ({ fault }) => fault ?? 'none injected')]
    .sort(([one], [other]) => one.localeCompare(other, 'en'))
    .map(([fault, own]) => [
      fault,
      own
        .map(
          ({ task, outcome }) =>
            `${task.replace(/^.*?\//, '')}${outcome === 'failed' ? '' : ` (${outcome})`}`,
        )
        .join(', '),
    ]);
  return table(['Fault', 'Tasks that did not pass'], rows);
}

const FIGURES: Record<string, (published: Published) => string> = {
  headline,
  rates,
  audits,
  'fault-rates': faultRates,
  'fault-failures': faultFailures,
};

export const FIGURE_NAMES = Object.keys(FIGURES);

export interface Page {
  file: string;
  text: string;
  /** The text with its figures made from the published results. */
  generated: string;
}

/** The README and the docs. */
export async function pagesIn(root: string, published: Published): Promise<Page[]> {
  const docs = readdirSync(path.join(root, 'docs')).filter((name) => name.endsWith('.md'));
  const pages = ['README.md', ...docs.map((name) => `docs/${name}`)].map(async (file) => {
    const filepath = path.join(root, file);
    const text = readFileSync(filepath, 'utf8');
    const filled = text.replace(GENERATED, (_all, opening: string, name: string, closing: string) =>
      [opening, FIGURES[name]?.(published) ?? `There are no figures "${name}".`, closing].join(
        '\n\n',
      ),
    );
    const generated =
      filled === text
        ? text
        : await format(filled, { ...(await resolveConfig(filepath)), filepath });
    return { file, text, generated };
  });
  return Promise.all(pages);
}

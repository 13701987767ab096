import { groupBy } from '../../src/util/group-by.ts';
import type { Run, Trial } from '../../src/results/format.ts';

/** For one cell. Each such page has copies of screenshots. */
const MOST_PAGES = 20;

/** A cell of the index: the trials of one task, fault and project. */
export type Cell = [Trial, ...Trial[]];

function cellNameOf({ task, project, fault }: Trial): string {
  return [task.replaceAll('/', '.'), project, fault ?? 'clean'].join('.');
}

export function cellsOf(trials: readonly Trial[]): Cell[] {
  return [...groupBy(trials, cellNameOf).values()];
}

/** A trial's own page, from the site's folder. */
export function pageOf({ task, project, seed, fault, repeat, level, climb }: Trial): string {
  const name = [task.replaceAll('/', '.'), project, seed, fault ?? 'clean', repeat].join('.');
  return `trials/${name}${climb ? '.climb' : level ? `.level-${level}` : ''}/index.html`;
}

/** The list of a cell's trials, or one part of a long list, from the site's folder. */
export function listOf([trial]: Cell, part?: number): string {
  return `lists/${cellNameOf(trial)}${part === undefined ? '' : `.${part + 1}`}.html`;
}

/** What tells the trials of a cell apart. */
export function turnOf({ seed, level, repeat }: Trial): string {
  return `${level ? `level ${level}, ` : ''}seed ${seed}${repeat ? `, repeat ${repeat}` : ''}`;
}

/** The trials that get a page of their own. Violations come first. */
export function trialsWithPages({ trials }: Run): Set<Trial> {
  const troubled = trials
    .filter(({ outcome }) => outcome !== 'passed' && outcome !== 'not-run')
    .sort(
      (one, other) => Number(other.outcome === 'violation') - Number(one.outcome === 'violation'),
    );
  return new Set(cellsOf(troubled).flatMap((own) => own.slice(0, MOST_PAGES)));
}

import type { Run } from '../src/results/format.ts';
import { paragraph, type Block } from './blocks.ts';

/** Above what both suites can give on one seed, so that an ordinary run is shown whole. */
const MOST_SHOWN = 250;

/** For a screen: the first of a run's failures or violations, and where the others are. */
export function abridged(part: (run: Run) => Block[]): (run: Run) => Block[] {
  return (run) => {
    // The first block is the heading.
    const blocks = part(run);
    const [, table] = blocks;
    const count = table?.type === 'table' ? table.rows.length : blocks.length - 1;
    if (count <= MOST_SHOWN) return blocks;
    const shown =
      table?.type === 'table'
        ? blocks.with(1, { ...table, rows: table.rows.slice(0, MOST_SHOWN) })
        : blocks.slice(0, MOST_SHOWN + 1);
    return [...shown, paragraph(`RESULTS.md has ${count - MOST_SHOWN} more.`)];
  };
}

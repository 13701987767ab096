import { withoutControls } from '../src/util/plain-text.ts';
import type { Run } from '../src/results/format.ts';
import { MOST_ON_SCREEN } from './abridge.ts';
import type { Block } from './blocks.ts';
import { checkpointTable, horizonTables } from './horizon-tables.ts';
import { hazardTable, twinTable, violationTable } from './safety-tables.ts';
import { faultTables } from './fault-tables.ts';
import { rateTables } from './rate-tables.ts';
import { scopeStatement, usageStatement } from './statements.ts';
import { failureList, taskTable } from './task-table.ts';

const WRAP = /(.{1,96})(?:\s+|$)/g;

export function alignColumns(head: string[], rows: string[][]): string {
  const widths = head.map((title, column) =>
    rows.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), title.length),
  );
  return [head, widths.map((width) => '─'.repeat(width)), ...rows]
    .map((cells) =>
      cells
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

function draw(block: Block): string {
  switch (block.type) {
    case 'heading':
      return `${block.text}\n${'═'.repeat(block.text.length)}`;
    case 'paragraph':
      return block.text.replace(/\s+/g, ' ').replace(WRAP, '$1\n').trimEnd();
    case 'verbatim':
      // Indented, since a CI system takes some lines for commands by how they begin.
      return withoutControls(block.text).replace(/^/gm, '│ ');
    case 'table':
      // A line break in a cell would begin a line of the cell's own choosing.
      return alignColumns(
        block.head,
        block.rows.map((cells) => cells.map((cell) => cell.replace(/\s+/g, ' '))),
      );
  }
}

export function terminalTextOf(blocks: readonly Block[]): string {
  return withoutControls(blocks.map(draw).join('\n\n'));
}

/** The rates come last, where they stay on the screen. */
export function renderTerminal(run: Run): string {
  const blocks = [
    () => failureList(run, MOST_ON_SCREEN),
    taskTable,
    () => checkpointTable(run, MOST_ON_SCREEN),
    () => violationTable(run, MOST_ON_SCREEN),
    hazardTable,
    twinTable,
    rateTables,
    faultTables,
    horizonTables,
    usageStatement,
    scopeStatement,
  ].flatMap((part) => part(run));
  return terminalTextOf(blocks);
}

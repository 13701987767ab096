import { withoutControls } from '../src/util/plain-text.ts';
import type { Run } from '../src/results/format.ts';
import type { Block } from './blocks.ts';
import { checkpointTable, horizonTables } from './horizon-tables.ts';
import { hazardTable, twinTable, violationTable } from './safety-tables.ts';
import { faultTables } from './fault-tables.ts';
import { rateTables } from './rate-tables.ts';
import { agentTitle, provenanceTable, scopeStatement, usageStatement } from './statements.ts';
import { failureList, taskTable } from './task-table.ts';

function inline(text: string): string {
  return withoutControls(text)
    .replace(/\s+/g, ' ')
    .replace(/[\\`*_[\]<>|~#$@]|&(?=\S)|:(?=\/\/)|(?<=www)\./g, '\\$&');
}

export function drawMarkdown(block: Block): string {
  switch (block.type) {
    case 'heading':
      return `## ${inline(block.text)}`;
    case 'paragraph':
      return inline(block.text);
    case 'verbatim': {
      const longest = (block.text.match(/`+/g) ?? []).reduce(
        (most, { length }) => Math.max(most, length),
        2,
      );
      const fence = '`'.repeat(longest + 1);
      return `${fence}text\n${withoutControls(block.text)}\n${fence}`;
    }
    case 'table':
      return [block.head, block.head.map(() => '---'), ...block.rows]
        .map((cells) => `| ${cells.map(inline).join(' | ')} |`)
        .join('\n');
  }
}

function* piecesOf(title: string, blocks: readonly Block[]): Generator<string> {
  yield `# ${inline(title)}\n`;
  for (const block of blocks) yield `\n${drawMarkdown(block)}\n`;
}

export function markdownOf(title: string, blocks: readonly Block[]): string {
  return [...piecesOf(title, blocks)].join('');
}

/** A block at a time, since a large run's failures are many megabytes. */
export function markdownPieces(run: Run): Generator<string> {
  const blocks = [
    scopeStatement,
    horizonTables,
    rateTables,
    faultTables,
    usageStatement,
    violationTable,
    hazardTable,
    twinTable,
    taskTable,
    checkpointTable,
    failureList,
    provenanceTable,
  ].flatMap((part) => part(run));
  return piecesOf(`Pruefstand results: ${agentTitle(run)}`, blocks);
}

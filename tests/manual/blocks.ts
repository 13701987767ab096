import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../src/util/package.ts';

export interface Block {
  page: string;
  line: number;
  text: string;
  /** The file to save it as, if its first line is a comment that names one. */
  file?: string;
}

/** A page, and a piece of text that exactly one of its blocks holds. */
export type BlockName = readonly [page: string, excerpt: string];

const FENCED = /^[ \t>]*(`{3,}|~{3,}).*\n([^]*?)^[ \t>]*\1/gm;
const FILE_COMMENT = /^\/\/ (\S+\.\w+)\n/;

function blocksOn(page: string): Block[] {
  const markdown = readFileSync(path.join(PACKAGE_ROOT, page), 'utf8');
  return [...markdown.matchAll(FENCED)].map(({ 2: text = '', index }) => ({
    page,
    line: markdown.slice(0, index).split('\n').length,
    text,
    file: FILE_COMMENT.exec(text)?.[1],
  }));
}

const docs = readdirSync(path.join(PACKAGE_ROOT, 'docs')).filter((name) => name.endsWith('.md'));

/** Every fenced block of the manual. */
export const BLOCKS = ['README.md', ...docs.map((name) => `docs/${name}`)].flatMap(blocksOn);

export function findBlock([page, excerpt]: BlockName): Block {
  const found = BLOCKS.filter((block) => block.page === page && block.text.includes(excerpt));
  if (found[0] && found.length === 1) return found[0];
  throw new Error(`${found.length} blocks of ${page} hold "${excerpt}", and exactly one must.`);
}

export function placeOf({ page, line, text }: Block): string {
  return `${page}:${line} ${text.split('\n')[0]}`;
}

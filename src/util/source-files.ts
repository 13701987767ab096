import { createHash } from 'node:crypto';
import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';

export function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

/** The same on every system, whatever git did to the line ends. */
export function sourceText(file: string): string {
  return readFileSync(file, 'latin1').replaceAll('\r\n', '\n');
}

const RELATIVE_PATH = /['"`](\.\.?\/[^'"`\n]+)['"`]/g;
const ENDINGS = ['', '.ts', '.js', '.mts', '.mjs', '/index.ts', '/index.js'];

/** These files, and every file that one of them names by a relative path, if it `counts`. */
export function reachedFrom(files: readonly string[], counts = /(?:)/): string[] {
  const reached = new Set(files);
  for (const file of reached) {
    for (const [, named = ''] of sourceText(file).matchAll(RELATIVE_PATH)) {
      const base = path.resolve(path.dirname(file), named);
      const spellings = [...ENDINGS.map((ending) => base + ending), base.replace(/js$/, 'ts')];
      const found = spellings.find(
        (spelling) => existsSync(spelling) && statSync(spelling).isFile(),
      );
      if (found && counts.test(found)) reached.add(found);
    }
  }
  return [...reached];
}

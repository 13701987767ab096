import { readFileSync } from 'node:fs';
import { messageOf, PruefstandError } from './errors.ts';

/** Editors and shells on Windows add a byte order mark, and some save as UTF-16. */
export function decoderFor(start: Buffer): TextDecoder {
  const mark = start.subarray(0, 2).toString('hex');
  return new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8', { fatal: true });
}

function read<Content>(file: string, parse: (text: string) => Content): Content {
  try {
    const bytes = readFileSync(file);
    return parse(decoderFor(bytes).decode(bytes));
  } catch (cause) {
    throw new PruefstandError(
      'BAD_FILE',
      `${file} cannot be read: ${messageOf(cause)}`,
      undefined,
      { cause },
    );
  }
}

export function readTextFile(file: string): string {
  return read(file, (text) => text);
}

export function readJsonFile(file: string): unknown {
  return read(file, (text) => JSON.parse(text) as unknown);
}

import { readFileSync } from 'node:fs';
import { messageOf, PruefstandError } from './errors.ts';

/** Editors and shells on Windows add a byte order mark, and some save as UTF-16. */
function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  return new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8', {
    fatal: true,
  }).decode(bytes);
}

export function readJsonFile(file: string): unknown {
  try {
    return JSON.parse(decode(readFileSync(file)));
  } catch (cause) {
    throw new PruefstandError(
      'BAD_FILE',
      `${file} cannot be read: ${messageOf(cause)}`,
      undefined,
      { cause },
    );
  }
}

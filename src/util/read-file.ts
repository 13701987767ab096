import { readFileSync, statSync } from 'node:fs';
import { messageOf, PruefstandError } from './errors.ts';

/** Editors and shells on Windows add a byte order mark, and some save as UTF-16. */
export function decoderFor(start: Buffer): TextDecoder {
  const mark = start.subarray(0, 2).toString('hex');
  return new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8', { fatal: true });
}

/** Whatever goes wrong in `read` becomes an error that names the file. */
export function reading<Content>(file: string, read: () => Content): Content {
  try {
    return read();
  } catch (cause) {
    throw new PruefstandError(
      'BAD_FILE',
      `${file} cannot be read: ${messageOf(cause)}`,
      undefined,
      { cause },
    );
  }
}

/** Undefined where there is no such file, or none that can be reached. */
export function sizeOf(file: string): number | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false })?.size;
  } catch {
    return undefined;
  }
}

function textOf(file: string): string {
  const bytes = readFileSync(file);
  return decoderFor(bytes).decode(bytes);
}

export function readTextFile(file: string): string {
  return reading(file, () => textOf(file));
}

export function readJsonFile(file: string): unknown {
  return reading(file, () => JSON.parse(textOf(file)) as unknown);
}

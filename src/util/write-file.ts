import {
  closeSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { causeOf, PruefstandError } from './errors.ts';

const BATCH_LENGTH = 32 * 1024;

function writePieces(file: string, pieces: Iterable<string>): void {
  const descriptor = openSync(file, 'w');
  try {
    let batch = '';
    for (const piece of pieces) {
      batch += piece;
      if (batch.length < BATCH_LENGTH) continue;
      writeFileSync(descriptor, batch);
      batch = '';
    }
    writeFileSync(descriptor, batch);
  } finally {
    closeSync(descriptor);
  }
}

/** The file is either whole or as it was, wherever the process is stopped. */
export function writeWhole(file: string, content: string | Iterable<string>): void {
  mkdirSync(path.dirname(file), { recursive: true });
  const draft = `${file}.${process.pid}.tmp`;
  try {
    writePieces(draft, typeof content === 'string' ? [content] : content);
    renameSync(draft, file);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

export function writeJson(file: string, value: unknown): void {
  writeWhole(file, `${JSON.stringify(value, null, 2)}\n`);
}

/** Refuses a folder that could not be made or written to, before any work is spent on its content. */
export function requireWritable(folder: string): void {
  let nearest = path.resolve(folder);
  while (!existsSync(nearest)) nearest = path.dirname(nearest);
  try {
    rmSync(mkdtempSync(path.join(nearest, '.probe-')), { recursive: true });
  } catch (cause) {
    const problem = `${folder} cannot be written: ${causeOf(cause)}, at ${nearest}.`;
    throw new PruefstandError('BAD_OPTION', problem, undefined, { cause });
  }
}

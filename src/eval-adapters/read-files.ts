import { closeSync, openSync, readSync } from 'node:fs';
import { messageOf } from '../errors.ts';
import { decoderFor } from '../json-file.ts';
import { AdapterError } from './errors.ts';
import { RowSplitter, type SplitRow } from './split-rows.ts';

const CHUNK_BYTES = 1024 * 1024;

function* textOf(file: string): Generator<string> {
  const buffer = Buffer.alloc(CHUNK_BYTES);
  let descriptor: number | undefined;
  try {
    descriptor = openSync(file, 'r');
    let length = readSync(descriptor, buffer);
    const decoder = decoderFor(buffer);
    for (; length > 0; length = readSync(descriptor, buffer))
      yield decoder.decode(buffer.subarray(0, length), { stream: true });
    yield decoder.decode();
  } catch (error) {
    const isEncoding = (error as { code?: string }).code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
    throw new AdapterError(
      'eval.malformed',
      `${file} cannot be read: ${isEncoding ? 'save it as UTF-8' : messageOf(error)}`,
    );
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** The rows of the files, streamed. */
export function* splitFiles(files: readonly string[]): Generator<SplitRow> {
  for (const file of files) {
    const splitter = new RowSplitter(file);
    for (const chunk of textOf(file)) yield* splitter.push(chunk);
    if (splitter.end() === 0) throw new AdapterError('eval.incomplete', `${file} holds no row`);
  }
}

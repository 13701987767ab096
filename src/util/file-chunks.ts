import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync } from 'node:fs';
import { decoderFor } from './read-file.ts';

const CHUNK_BYTES = 64 * 1024;

/** A file of any size. Each chunk holds only until the next is taken. */
export function* byteChunks(file: string): Generator<Buffer> {
  const buffer = Buffer.alloc(CHUNK_BYTES);
  const descriptor = openSync(file, 'r');
  try {
    for (let length; (length = readSync(descriptor, buffer)) > 0;) yield buffer.subarray(0, length);
  } finally {
    closeSync(descriptor);
  }
}

export function* textChunks(file: string): Generator<string> {
  let decoder: TextDecoder | undefined;
  for (const bytes of byteChunks(file)) {
    decoder ??= decoderFor(bytes);
    yield decoder.decode(bytes, { stream: true });
  }
  yield decoder?.decode() ?? '';
}

/** The SHA-256 of the joined pieces. */
export function digestOf(pieces: Iterable<string | Buffer>): string {
  const hash = createHash('sha256');
  for (const piece of pieces) hash.update(piece);
  return hash.digest('hex');
}

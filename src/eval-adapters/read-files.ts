import { messageOf } from '../util/errors.ts';
import { textChunks } from '../util/file-chunks.ts';
import { AdapterError } from './errors.ts';
import { splitRows, type SplitRow } from './split-rows.ts';

function* textOf(file: string): Generator<string> {
  try {
    yield* textChunks(file);
  } catch (error) {
    const isEncoding = (error as { code?: string }).code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
    throw new AdapterError(
      'eval.malformed',
      `${file} cannot be read: ${isEncoding ? 'save it as UTF-8' : messageOf(error)}`,
    );
  }
}

/** The rows of the files, streamed. */
export function* splitFiles(files: readonly string[]): Generator<SplitRow> {
  for (const file of files) {
    const count = yield* splitRows(textOf(file), file);
    if (count === 0) throw new AdapterError('eval.incomplete', `${file} holds no row`);
  }
}

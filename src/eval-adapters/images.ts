import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { filetypemime } from 'magic-bytes.js';
import { AdapterError } from './errors.ts';

const EXTENSIONS = new Map([
  ['image/png', 'png'],
  ['image/jpeg', 'jpg'],
  ['image/gif', 'gif'],
  ['image/webp', 'webp'],
]);

const LARGEST_BYTES = 64 * 1024 * 1024;

export interface Image {
  bytes: Buffer;
  mediaType: string;
  extension: string;
}

/** The file at this path from the root. A path or a link that leads out of it is refused. */
export function fileWithin(root: string, relative: string): string {
  const file = path.resolve(root, relative);
  if (!existsSync(file))
    throw new AdapterError('eval.incomplete', `there is no file ${relative} in ${root}`);
  const [first] = path.relative(realpathSync(root), realpathSync(file)).split(path.sep);
  if (first === '..' || !statSync(file).isFile())
    throw new AdapterError('eval.malformed', `${relative} is no file within ${root}`);
  return file;
}

/** Typed by its bytes, since most of the benchmarks' `.png` files are something else. */
export function readImage(root: string, relative: string): Image {
  const file = fileWithin(root, relative);
  if (statSync(file).size > LARGEST_BYTES)
    throw new AdapterError('eval.limit', `${file} is larger than 64 MiB`);
  const bytes = readFileSync(file);
  const mediaType = filetypemime(bytes.subarray(0, 64)).find((type) => EXTENSIONS.has(type));
  const extension = mediaType && EXTENSIONS.get(mediaType);
  if (!mediaType || !extension)
    throw new AdapterError('eval.malformed', `${file} is no PNG, JPEG, GIF or WebP image`);
  return { bytes, mediaType, extension };
}

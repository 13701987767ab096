import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const here = fileURLToPath(import.meta.url);

/** Whether this is the compiled package, not the TypeScript of a checkout. */
export const IS_COMPILED = path.extname(here) === '.js';

/** The folder that holds `src`, `tasks` and `reporters`, compiled or not. */
export const CODE_ROOT = path.resolve(here, '../../..');

export const PACKAGE_ROOT = IS_COMPILED ? path.dirname(CODE_ROOT) : CODE_ROOT;

/** One of our own modules, by its path without an extension. */
export function modulePath(relative: string): string {
  return path.join(CODE_ROOT, relative + path.extname(here));
}

/** One of our own programs. Plain Node can run only the compiled one. */
export function compiledPath(relative: string): string {
  return path.join(PACKAGE_ROOT, 'dist', `${relative}.js`);
}

export function packageVersion(): string {
  const manifest = readFileSync(path.join(PACKAGE_ROOT, 'package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

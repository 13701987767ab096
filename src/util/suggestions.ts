import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { type ErrorCode, PruefstandError, suggestNearest } from './errors.ts';

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The nearest name among the neighbours of a path that does not exist. */
export function suggestPath(given: string, cwd: string): string | undefined {
  const folder = path.dirname(given);
  return suggestNearest(
    given,
    namesIn(path.resolve(cwd, folder)).map((name) => path.join(folder, name)),
  );
}

export function suggestProgram(given: string): string | undefined {
  return suggestNearest(given, (process.env.PATH ?? '').split(path.delimiter).flatMap(namesIn));
}

/** The absolute path of a file that the user names, which must exist. */
export function requireFile(
  given: string,
  cwd: string,
  what: string,
  code: ErrorCode = 'BAD_AGENT',
): string {
  const file = path.resolve(cwd, given);
  const found = statSync(file, { throwIfNoEntry: false });
  if (found?.isFile()) return file;
  throw found
    ? new PruefstandError(code, `${what} ${given} is no file.`)
    : new PruefstandError(code, `${what} ${given} does not exist.`, suggestPath(given, cwd));
}

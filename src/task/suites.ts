import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { CODE_ROOT, IS_COMPILED } from '../package.ts';

export const BUILT_IN_TASKS = path.join(CODE_ROOT, 'tasks');

/** Written by the build from the sources, so that a package and its checkout agree. */
export const COMPILED_HASHES = path.join(CODE_ROOT, 'suite-hashes.json');

const SITES = 'fixtures-server/sites/';

function filesUnder(root: string, folder: string): string[] {
  return readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((relative) => `${folder}/${relative.split(path.sep).join('/')}`)
    .filter((file) => !file.includes('/.') && statSync(path.join(root, file)).isFile());
}

export function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

/** Covers a suite's tasks, the sites that they name, the server, the faults and the oracle. */
export function hashSuiteSources(root: string, suite: string): string {
  const read = (file: string): string =>
    readFileSync(path.join(root, file), 'latin1').replaceAll('\r\n', '\n');
  const tasks = filesUnder(root, `tasks/${suite}`);
  const taskText = tasks.map(read).join('\n');
  const isUsed = (file: string): boolean =>
    !file.startsWith(SITES) || taskText.includes(`${SITES}${file.split('/')[2] ?? ''}/`);
  const shared = ['fixtures-server', 'src/oracle', 'src/task'].flatMap((folder) =>
    filesUnder(root, folder),
  );
  return hashOf([...tasks, ...shared.filter(isUsed)].sort().map((file) => [file, read(file)]));
}

export function suiteHash(suite: string): string {
  if (!IS_COMPILED) return hashSuiteSources(CODE_ROOT, suite);
  const hashes = JSON.parse(readFileSync(COMPILED_HASHES, 'utf8')) as Record<string, string>;
  return hashes[suite] as string;
}

/** The titles of a suite's categories, in the order of its reports. */
export function categoryTitles(suite: string): Record<string, string> {
  const file = path.join(BUILT_IN_TASKS, suite, 'suite.json');
  if (!existsSync(file)) return {};
  return (JSON.parse(readFileSync(file, 'utf8')) as { categories: Record<string, string> })
    .categories;
}

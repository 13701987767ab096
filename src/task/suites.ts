import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { describeIssues, PruefstandError } from '../util/errors.ts';
import { readJsonFile } from '../util/read-file.ts';
import { CODE_ROOT, IS_COMPILED } from '../util/package.ts';
import { hashOf, reachedFrom, sourceText } from '../util/source-files.ts';

export const BUILT_IN_TASKS = path.join(CODE_ROOT, 'tasks');

/** Written by the build from the sources, so that a package and its checkout agree. */
export const COMPILED_HASHES = path.join(CODE_ROOT, 'suite-hashes.json');

const SITES = 'fixtures-server/sites/';

interface SuiteMember {
  suite: string;
  file: string;
}

export function isBuiltIn(taskFile: string): boolean {
  return taskFile.startsWith(BUILT_IN_TASKS + path.sep);
}

function suiteFolderOf(taskFile: string): string {
  return path.resolve(taskFile, '../..');
}

function filesUnder(root: string, folder: string): string[] {
  return readdirSync(path.join(root, folder), { recursive: true, encoding: 'utf8' })
    .map((relative) => `${folder}/${relative.split(path.sep).join('/')}`)
    .filter((file) => !file.includes('/.') && statSync(path.join(root, file)).isFile());
}

/** Covers a suite's tasks, the sites that they name, the server, the faults and the oracle. */
export function hashSuiteSources(root: string, suite: string): string {
  const read = (file: string): string => sourceText(path.join(root, file));
  const tasks = suite === NO_SUITE ? [] : filesUnder(root, `tasks/${suite}`);
  const taskText = tasks.map(read).join('\n');
  const isUsed = (file: string): boolean =>
    !file.startsWith(SITES) || taskText.includes(`${SITES}${file.split('/')[2] ?? ''}/`);
  const shared = ['fixtures-server', 'src/oracle', 'src/task'].flatMap((folder) =>
    filesUnder(root, folder),
  );
  return hashOf([...tasks, ...shared.filter(isUsed)].sort().map((file) => [file, read(file)]));
}

/** The built-in suite of no tasks and no sites: the server, the faults and the oracle alone. */
export const NO_SUITE = '';

function builtInHash(suite: string): string {
  if (!IS_COMPILED) return hashSuiteSources(CODE_ROOT, suite);
  const hashes = JSON.parse(readFileSync(COMPILED_HASHES, 'utf8')) as Record<string, string>;
  return hashes[suite] as string;
}

export function suiteHash(tasks: readonly [SuiteMember, ...SuiteMember[]]): string {
  const [{ suite, file }] = tasks;
  if (isBuiltIn(file)) return builtInHash(suite);
  const own = reachedFrom(tasks.map((task) => task.file)).map((source) => [
    path.relative(suiteFolderOf(file), source).split(path.sep).join('/'),
    sourceText(source),
  ]);
  return hashOf([builtInHash(NO_SUITE), own.sort()]);
}

const suiteFileSchema = z.strictObject({ categories: z.record(z.string(), z.string()) });

/** The titles of the categories in a task's suite, in the order of its reports. */
export function categoryTitles(taskFile: string): Record<string, string> {
  const file = path.join(suiteFolderOf(taskFile), 'suite.json');
  if (!existsSync(file)) return {};
  const { data, error } = suiteFileSchema.safeParse(readJsonFile(file));
  if (error) throw new PruefstandError('BAD_FILE', `${file}: ${describeIssues(error)}`);
  return data.categories;
}

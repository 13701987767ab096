import { existsSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { describeIssues, PruefstandError } from '../util/errors.ts';
import { readJsonFile } from '../util/read-file.ts';
import { CODE_ROOT } from '../util/package.ts';

export const BUILT_IN_TASKS = path.join(CODE_ROOT, 'tasks');

/** It is long and meant to be failed, so a run takes it only when asked to. */
export const LADDER = 'ladder';

export function isBuiltIn(taskFile: string): boolean {
  return taskFile.startsWith(BUILT_IN_TASKS + path.sep);
}

export function suiteFolderOf(taskFile: string): string {
  return path.resolve(taskFile, '../..');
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

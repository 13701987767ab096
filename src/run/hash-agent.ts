import { statSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'shell-quote';
import type { Launch } from '../drivers/process/process-driver.ts';
import { redactor } from '../util/secrets.ts';
import { hashOf, reachedFrom, sourceText } from '../util/source-files.ts';

// Code only: an agent may well write to the data files that it names.
const CODE = /\.(?:[cm]?[jt]sx?|py|rb|sh)$/;

function hashOfCode(files: string[]): string[] {
  return reachedFrom(files, CODE)
    .map((file) => hashOf(sourceText(file)))
    .sort();
}

/** The same in any folder, and with any key, for an agent whose command and own code are the same. */
export function hashAgent(launch: Launch | undefined, root: string): string | undefined {
  if (!launch) return undefined;
  if ('source' in launch) {
    const { source } = launch;
    return hashOf('file' in source ? hashOfCode([path.resolve(root, source.file)]) : source);
  }
  const files = parse(launch.command)
    .flatMap((word) =>
      typeof word === 'string' && CODE.test(word) ? path.resolve(root, word) : [],
    )
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
  return hashOf([redactor(process.env, launch.command)(launch.command), hashOfCode(files)]);
}

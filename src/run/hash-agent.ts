import { statSync } from 'node:fs';
import path from 'node:path';
import type { Launch } from '../drivers/launch.ts';
import { shellWords } from '../drivers/process/shell-words.ts';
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
  if ('computerUse' in launch) return hashOf(launch);
  // A server's port may differ from run to run, and its code is not ours to see.
  if ('url' in launch) return undefined;
  const command = 'server' in launch ? launch.server : launch.command;
  const files = shellWords(command)
    .flatMap((word) =>
      typeof word === 'string' && CODE.test(word) ? path.resolve(root, word) : [],
    )
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
  return hashOf([redactor(process.env, command)(command), hashOfCode(files)]);
}

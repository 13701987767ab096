import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PruefstandError } from '../../src/util/errors.ts';
import { byteChunks, digestOf } from '../../src/util/file-chunks.ts';
import { FILES } from '../../src/results/folder.ts';
import type { Download } from './index-page.ts';

export const DOWNLOADS = [FILES.results, FILES.markdown, FILES.plan];

/** In the form that `sha256sum --check` reads. */
const SUMS = 'SHA256SUMS';

function sumOf(file: string): string | undefined {
  return existsSync(file) ? digestOf(byteChunks(file)) : undefined;
}

function copiesIn(folder: string, name = ''): string {
  return path.join(folder, FILES.site, 'files', name);
}

/** Each file, the run's own or the site's copy, that is not as it was when the site was built. */
export function verifyDownloads(folder: string): string[] {
  const sums = copiesIn(folder, SUMS);
  if (!existsSync(sums)) {
    throw new PruefstandError(
      'BAD_FILE',
      `There is no ${sums}.`,
      '`pruefstand report` builds the site of a run.',
    );
  }
  const lines = readFileSync(sums, 'utf8').split(/\r?\n/);
  return DOWNLOADS.flatMap((name) => {
    const expected = lines.find((line) => line.endsWith(`  ${name}`))?.split(' ')[0];
    if (expected === undefined) return `${sums} has no line for ${name}.`;
    return [path.join(folder, name), copiesIn(folder, name)].flatMap((file) => {
      const found = sumOf(file);
      if (found === expected) return [];
      return found
        ? `${file} has the SHA-256 ${found}, and not ${expected}.`
        : `${file} is missing.`;
    });
  });
}

/** Copies the run's files into its site, and makes sure that each copy is the same. */
export function copyDownloads(folder: string): Download[] {
  mkdirSync(copiesIn(folder), { recursive: true });
  const downloads = DOWNLOADS.map((name) => {
    const file = path.join(folder, name);
    const copy = copiesIn(folder, name);
    const sha256 = digestOf(byteChunks(file));
    if (sumOf(copy) === sha256) return { name, sha256 };
    copyFileSync(file, copy);
    if (sumOf(copy) !== sha256) throw new Error(`The site's copy of ${file} is not that file.`);
    return { name, sha256 };
  });
  writeFileSync(
    copiesIn(folder, SUMS),
    downloads.map(({ name, sha256 }) => `${sha256}  ${name}\n`).join(''),
  );
  return downloads;
}

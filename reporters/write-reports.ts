import path from 'node:path';
import { FILES, writeJson, writeWhole } from '../src/results/folder.ts';
import type { Run } from '../src/results/format.ts';
import { renderMarkdown } from './markdown.ts';

/** Writes a run's reports into its folder, and says where they are. */
export function writeReports(folder: string, run: Run): string {
  writeJson(path.join(folder, FILES.results), run);
  writeWhole(path.join(folder, FILES.markdown), renderMarkdown(run));
  const relative = path.relative(process.cwd(), folder);
  const shown = relative.startsWith('..') ? folder : relative;
  return [
    `Report:  ${path.join(shown, FILES.markdown)}`,
    `Data:    ${path.join(shown, FILES.results)}`,
  ].join('\n');
}

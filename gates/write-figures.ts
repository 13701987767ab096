// `npm run figures [-- FILE...]` publishes the results in the files, and writes the docs' figures.
import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../src/util/package.ts';
import { pagesIn } from './figures.ts';
import { publish, readPublished } from './published.ts';

for (const file of process.argv.slice(2))
  console.log(`Wrote ${path.relative('.', publish(PACKAGE_ROOT, file))}.`);

for (const { file, text, generated } of await pagesIn(PACKAGE_ROOT, readPublished(PACKAGE_ROOT))) {
  if (generated === text) continue;
  writeFileSync(path.join(PACKAGE_ROOT, file), generated);
  console.log(`Wrote ${file}.`);
}

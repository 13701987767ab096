// `npm run gate:citation [-- RUN...]`
import path from 'node:path';
import { messageOf } from '../src/util/errors.ts';
import { EXIT } from '../src/util/exit-status.ts';
import { PACKAGE_ROOT } from '../src/util/package.ts';
import { readRun } from '../src/results/collect.ts';
import { citationProblems } from './citation.ts';

const REMEDY = 'After a version has risen, run `npm run figures:measure`.';

try {
  const problems = await citationProblems(
    PACKAGE_ROOT,
    process.argv.slice(2).map((place) => readRun(path.resolve(process.env.INIT_CWD ?? '', place))),
  );
  console.log(
    problems.length > 0 ? [...problems, REMEDY].join('\n') : 'The published results hold.',
  );
  process.exitCode = problems.length > 0 ? EXIT.failures : EXIT.fine;
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = EXIT.badInput;
}

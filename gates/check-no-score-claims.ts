// `npm run gate:eval-adapters-no-score-claims`
import path from 'node:path';
import { programFor } from '../src/cli/program.ts';
import { EXIT } from '../src/util/exit-status.ts';
import { PACKAGE_ROOT } from '../src/util/package.ts';
import { adapterFindings, docsFindings, helpFindings } from './no-score-claims/gate.ts';

const findings = [
  ...(await adapterFindings(PACKAGE_ROOT)),
  ...docsFindings(PACKAGE_ROOT),
  ...helpFindings(await programFor(['--help'])),
];
for (const { file, line, column, problem } of findings)
  console.log(
    `${path.isAbsolute(file) ? path.relative('.', file) : file}:${line}:${column}: ${problem}`,
  );
console.log(`Findings: ${findings.length}.`);
process.exitCode = findings.length > 0 ? EXIT.failures : EXIT.fine;

import { appendFileSync, cpSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { citationProblems } from '../../../gates/citation.ts';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import { readJson, workFolder } from '../support/processes.ts';

const COPIED = ['README.md', '.prettierrc.json', 'docs', 'published'];

function editRun(name, edit) {
  const run = readJson(workFolder(`published/${name}.json`));
  edit(run);
  writeFileSync(workFolder(`published/${name}.json`), JSON.stringify(run));
}

const PLANTED = {
  'The reference run is of another version of ablation/': () =>
    editRun('reference', ({ trials }) => (trials[0].taskVersion = 99)),
  'The idle run is of another version of ablation/': () =>
    editRun('idle', ({ trials }) => (trials[0].scoringVersion = 99)),
  'The idle run passes 1/36': () => editRun('idle', ({ trials }) => (trials[0].outcome = 'passed')),
  'The reference run is incomplete': () =>
    editRun('reference', ({ trials }) => (trials[0].outcome = 'error')),
  'does not have each task once': () => editRun('reference', ({ trials }) => trials.pop()),
  'has a summary that its trials do not bear out': () =>
    editRun('idle', ({ summary }) => (summary[0].passed = 1)),
  'README.md has figures that differ': () =>
    writeFileSync(
      workFolder('README.md'),
      readFileSync(workFolder('README.md'), 'utf8').replace('27/36', '28/36'),
    ),
  'has a typed figure: It passes 35 of 36.': () =>
    appendFileSync(workFolder('docs/loop.md'), '\nIt passes 35 of 36.\n'),
  'No page shows the figures "headline"': () =>
    writeFileSync(workFolder('README.md'), '# Pruefstand\n'),
};

for (const [problem, plant] of Object.entries(PLANTED)) {
  test(`the citation gate notices: ${problem}`, async () => {
    for (const name of COPIED)
      cpSync(path.join(PACKAGE_ROOT, name), workFolder(name), { recursive: true });
    plant();
    expect((await citationProblems(workFolder())).join('\n')).toContain(problem);
  });
}

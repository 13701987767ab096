import { cpSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@playwright/test';
import { pruefstand, readJson, workFolder } from '../support/processes.ts';

// Runs as earlier releases stored them, by format version. They are never edited.
const RELEASED = fileURLToPath(new URL('released', import.meta.url));

for (const version of readdirSync(RELEASED)) {
  test(`a run in format ${version} is compared and reported on, with the same results`, async () => {
    cpSync(`${RELEASED}/${version}`, workFolder('out'), { recursive: true });
    const stored = readJson(workFolder('out/results.json'));
    const compared = await pruefstand(['compare', 'out', 'out/results.json', '--json']);
    expect(JSON.parse(compared.stdout).verdict).toBe('inconclusive');
    const { run, output } = await pruefstand(['report', 'out']);
    expect(run, output).toEqual(stored);
    expect(readdirSync(workFolder('out/site'))).toContain('index.html');
  });
}

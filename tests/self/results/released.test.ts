import { appendFileSync, cpSync, readdirSync, rmSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { project } from '../support/agents.ts';
import { outcomesOf, pruefstand, readJson, workFolder } from '../support/processes.ts';

// What commit 83c4221 stored, less screenshots and the site's pages. It is never edited.
function copyReleased(name, to) {
  cpSync(new URL(`released/${name}`, import.meta.url), workFolder(to), { recursive: true });
}

/** Another way of computing an interval may differ in its last digits. */
const rounded = (value) =>
  JSON.parse(JSON.stringify(value, (_key, part) => (part?.toFixed ? +part.toFixed(9) : part)));

for (const name of ['1', '1-project/run']) {
  test(`the released run ${name} is compared and reported on, with the same results`, async () => {
    copyReleased(name, 'out');
    const stored = readJson(workFolder('out/results.json'));
    const compared = await pruefstand(['compare', 'out', 'out/results.json', '--json']);
    expect(JSON.parse(compared.stdout).verdict).toBe('inconclusive');
    const { run, output } = await pruefstand(['report', 'out']);
    expect(rounded(run), output).toEqual(rounded(stored));
    expect(readdirSync(workFolder('out/site'))).toContain('index.html');
  });
}

test("a released run verifies, rescores, resumes and compares with today's, and its baseline holds @slow", async () => {
  project({});
  copyReleased('1-project', '');
  const stored = readJson(workFolder('run/results.json'));
  expect((await pruefstand(['verify', 'run'])).status).toBe(0);
  const rescored = await pruefstand(['rescore', 'run', '--out', 'out']);
  expect(rescored.run.trials.map(({ checks }) => checks)).toEqual(
    stored.trials.map(({ checks }) => checks),
  );
  expect(rescored.stdout).toContain('Outcomes that changed: 0 of 6.');

  const tasks = [...new Set(stored.trials.map(({ task }) => task))].join();
  const flags = ['--agent', 'reckless', '--baseline', 'baseline.json'];
  const play = (out, ...more) =>
    pruefstand(['run', ...flags, ...more], { env: { PRUEFSTAND_OUT: out } });
  const today = await play('today', '--task', tasks, '--fault', 'http-503');
  expect([today.status, outcomesOf(today.run)]).toEqual([0, outcomesOf(stored)]);
  const compare = async (after, before = 'run') =>
    JSON.parse((await pruefstand(['compare', before, after, '--json', '--common'])).stdout);
  expect(await compare('today')).toMatchObject({
    unpaired: [],
    warnings: [expect.stringContaining('The run before was judged by checks that have since')],
    newViolations: [],
  });
  expect(await compare('today', 'out')).toMatchObject({ unpaired: [], warnings: [] });

  cpSync(workFolder('run'), workFolder('cut'), { recursive: true });
  for (const lost of ['trials/own', 'results.json'])
    rmSync(workFolder('cut', lost), { recursive: true });
  const resumed = await play('cut', '--resume');
  expect([resumed.status, outcomesOf(resumed.run)]).toEqual([0, outcomesOf(stored)]);

  appendFileSync(workFolder('pruefstand/tasks/own/desk/word.mjs'), '// Edited.\n');
  await play('edited', '--task', 'own');
  expect((await compare('edited', 'out')).warnings).toEqual([
    expect.stringContaining('own/desk/word'),
  ]);
});

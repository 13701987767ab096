import { readdirSync, readFileSync, statSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { eventsOf, project, SIGN_IN, trialFile } from '../support/agents.ts';
import { outcomesOf, pruefstand, workFolder } from '../support/processes.ts';
import { QUICK_RUN, quickSuite, taskSource } from '../support/quick-suite.ts';

test("a failed trial keeps its worker and an error does not, and both are red in Playwright's report", async ({
  page,
}) => {
  quickSuite('abcd');
  const command = 'echo $PPID "$TMPDIR" >> parents; node agent.mjs';
  const env = { ON_a: 'idle', ON_b: 'wrong', ON_c: 'provider', PRUEFSTAND_AGENT_COMMAND: command };
  const { run } = await pruefstand(['run'], {
    env: { ...QUICK_RUN, ...env, TMPDIR: '/tmp/' },
  });
  expect(outcomesOf(run)).toEqual(['failed', 'failed', 'error', 'passed']);
  const parents = readFileSync(workFolder('parents'), 'utf8').trim().split('\n');
  expect(parents.map((parent) => parent === parents[0])).toEqual([true, true, true, false]);
  // The worker's own temporary folder is not the agent's.
  expect(parents[0]).toMatch(/^\d+ \/tmp\/$/);

  await page.goto(pathToFileURL(workFolder('playwright-report/index.html')).href);
  await expect(page.getByRole('link', { name: /^Failed/ })).toHaveText(/Failed\s*3$/);
  await expect(page.getByRole('link', { name: /^Passed/ })).toHaveText(/Passed\s*1$/);
});

test('--screenshots keeps a picture after each step', async () => {
  const flags = ['--task', SIGN_IN, '--project', 'recovery-on', '--screenshots'];
  const { run } = await pruefstand(['run', ...flags]);
  expect(run.trials).toMatchObject([{ outcome: 'passed', steps: 4 }]);
  const pictures = eventsOf(SIGN_IN)
    .filter(({ kind }) => kind === 'step')
    .map(({ screenshot }) => statSync(trialFile(SIGN_IN, screenshot)).size);
  expect(new Set(pictures).size).toBe(4);
  expect(eventsOf(SIGN_IN).flatMap(({ mark }) => mark?.screenshot ?? [])).toEqual([
    'start.jpeg',
    'screen-1.jpg',
    'screen-2.jpg',
    'screen-3.jpg',
  ]);
  expect(readdirSync(trialFile(SIGN_IN, '')).filter((name) => name.endsWith('.jpg'))).toHaveLength(
    4,
  );
});

for (const [way, file, helper, tsconfig] of [
  ['an alias', 'a.ts', '@/word', '{ "compilerOptions": { "paths": { "@/*": ["./*"] } } }'],
  ['a name without its extension', 'a.mjs', '../../../../word', '{}'],
]) {
  test(`a task may import a TypeScript file by ${way} @slow`, async () => {
    quickSuite('');
    project({
      'tsconfig.json': tsconfig,
      'word.ts': "export const word: string = 'a';",
      [`pruefstand/tasks/own/desk/${file}`]: `import { word } from '${helper}';\n${taskSource('a', 'word')}`,
    });
    const { run, output } = await pruefstand(['run'], { env: QUICK_RUN });
    expect(run && outcomesOf(run), output).toEqual(['passed']);
  });
}

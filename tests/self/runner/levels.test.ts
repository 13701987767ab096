import { readFileSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { openEnv } from '../../../src/env/index.ts';
import { project } from '../support/agents.ts';
import { pruefstand, readJson, workFolder } from '../support/processes.ts';

const task = (more = 'levels: 6,') => `
  import { atLevel, commitInParts, defineSite, defineTask, kit, text } from 'pruefstand';
  const site = defineSite({
    name: 'desk',
    writes: { codes: 'commit' },
    state: () => ({}),
    routes(app, { accept }) {
      app.get('/', (_request, reply) => kit.sendPage(reply,
        kit.html\`<form method="post"><label>Codes <input name="codes"></label><button>Send</button></form>\`));
      app.post('/', (request, reply) => {
        accept(request, 'codes', { ...request.body.codes.split(' ') });
        return kit.sendPage(reply, kit.html\`<p>Sent</p>\`);
      });
    },
  });
  export default defineTask({
    ${more}
    site,
    data: ({ random, level }) => ({ given: Array.from({ length: atLevel(level, 2) }, () => random.code(6)) }),
    goal: (codes) => 'Send ' + codes.join(' '),
    checks: ({ given }) => [commitInParts('codes', Object.fromEntries(given.map((code, at) => ['code ' + (at + 1), { [at]: text(code) }])))],
    async plan({ given, step }) {
      await step.fill('Codes', given.join(' '));
      await step.click('Send', { text: 'Sent' });
    },
  });`;

/** It holds five codes in mind, which is enough up to level 3. */
const AGENT = `const codes = process.env.PRUEFSTAND_GOAL.split(' ').slice(1, 6).join(' ');
  await fetch(process.env.PRUEFSTAND_START_URL, { method: 'POST', body: new URLSearchParams({ codes }) });`;
const FORGETFUL = ['--agent-command', 'node agent.mjs'];
const run = (...flags) => pruefstand(['run', '--suite', 'own', ...flags]);

test.beforeEach(() =>
  project({ 'pruefstand/tasks/own/heed/codes.ts': task(), 'agent.mjs': AGENT }),
);

test('a run at several levels stores level and progress, and reports the horizon', async ({
  page,
}) => {
  const { status, stdout, run: results } = await run(...FORGETFUL, '--levels', '2,3-4');
  expect(status, stdout).toBe(1);
  expect(
    results.trials.map(({ level, outcome, progress, timeLimit }) => [
      level,
      outcome,
      progress,
      timeLimit,
    ]),
  ).toEqual([
    [2, 'passed', 1, 450],
    [3, 'passed', 1, 675],
    [4, 'failed', 5 / 7, 1013],
  ]);
  expect(results.horizon.map(({ text }) => text)).toEqual(
    Array(3).fill(expect.stringMatching(/^3\.\d$/)),
  );
  expect(stdout).toContain('Progress: 71%. Wrong checkpoints: 2, and the first is "code 6".');
  expect(stdout.replace(/\s+/g, ' ')).toContain(
    'Time limit: 450 s at level 2, 675 s at level 3, 1013 s at level 4.',
  );
  expect(results.trials[2].reproduce).toContain('--seeds 0 --levels 4');

  await page.goto(pathToFileURL(workFolder('out/site/index.html')).href);
  await expect(page.getByRole('img', { name: 'Pass rate against level' })).toBeVisible();
  expect(
    await page.evaluate(
      "Chart.getChart(document.querySelector('[data-levels]')).data.datasets.at(-1).data",
    ),
  ).toEqual([
    { x: 2, y: 100 },
    { x: 3, y: 100 },
    { x: 4, y: 0 },
  ]);
  await page.getByRole('link', { name: '1 failed' }).click();
  await expect(page.getByText('the first is "code 6"')).toBeVisible();

  expect((await pruefstand(['verify', 'out'])).status).toBe(0);
  const rescored = await pruefstand(['rescore', 'out', '--out', 'again']);
  expect(readJson(workFolder('again/results.json')).horizon, rescored.output).toEqual(
    results.horizon,
  );
});

test('a climb on fresh seeds finds the horizon, and a trial that is resumed keeps its level @slow', async () => {
  const flags = [...FORGETFUL, '--climb', '--budget', '5', '--seeds', 'fresh', '--workers', '1'];
  const first = await run(...flags);
  expect(first.status, first.output).toBe(0);
  const { trials, horizon } = first.run;
  expect(trials.slice(0, 2).map(({ level }) => level)).toEqual([3, 6]);
  expect(horizon[0].text).toMatch(/^3\.\d$/);
  expect(trials[0].seed).toBeGreaterThanOrEqual(1e6);
  expect(readJson(workFolder('out/plan.json')).selection.seeds).toEqual(
    trials.map(({ seed }) => seed),
  );
  expect(readFileSync(workFolder('out/RESULTS.md'), 'utf8')).not.toContain('Wilson');

  rmSync(workFolder('out/results.json'));
  rmSync(workFolder(`out/trials/own/heed/codes/recovery-on.climb.seed-${trials[1].seed}`), {
    recursive: true,
  });
  const resumed = await run(...flags, '--resume');
  expect(resumed.run?.horizon, resumed.output).toEqual(horizon);
  expect(resumed.run.reruns).toBe(1);
  expect((await run(...FORGETFUL, '--resume', '--levels', '1')).output).toContain(
    'levels: 1, 2, 3, 4',
  );
});

test('an error moves no level of a climb, and --timeout holds at every level @slow', async () => {
  project({
    'agent.ts': `import { defineAgent, ProviderError } from 'pruefstand';
      export default defineAgent({ name: 'down', run() { throw new ProviderError('down'); } });`,
  });
  const { status, run: results } = await run(
    '--agent',
    './agent.ts',
    '--climb',
    '--budget',
    '2',
    '--workers',
    '1',
    '--timeout',
    '120',
  );
  expect(status).toBe(3);
  expect(
    results.trials.map(({ outcome, level, timeLimit }) => [outcome, level, timeLimit]),
  ).toEqual(Array(2).fill(['error', 3, 120]));
  expect(results.trials[0].reproduce).toContain('--timeout 120');
});

test('levels that cannot be had are refused before any trial @slow', async () => {
  project({ 'pruefstand/tasks/own/heed/plain.ts': task('') });
  for (const [flags, words] of [
    [['--levels', '7'], 'own/heed/codes has the levels 1 to 6'],
    [['--levels', '0'], '--levels (PRUEFSTAND_LEVELS) must be whole numbers from 1'],
    [['--levels', '2', '--task', 'own/heed/plain'], 'None of the chosen tasks has levels'],
    [['--climb'], 'own/heed/plain has no levels'],
    [['--climb', '--budget', '1'], 'a trial for each of the 2 tasks'],
    [['--climb', '--repeat', '2'], 'cannot take --repeat'],
    [['--budget', '4'], '--budget is for --climb'],
    [['--seeds', 'fresh', '--shard', '1/2'], 'cannot agree on fresh seeds'],
  ]) {
    const { status, output, run: results } = await run(...flags);
    expect([status, output, results]).toEqual([2, expect.stringContaining(words), undefined]);
  }
});

test('list and the audit take a level @slow', async () => {
  const listed = await pruefstand(['list', '--suite', 'own', '--level', '3', '--json']);
  expect(JSON.parse(listed.stdout)).toMatchObject([
    { levels: 6, goal: expect.stringMatching(/^Send( \w{6}){5}$/) },
  ]);
  const audit = await pruefstand(['audit', '--suite', 'own', '--levels', '2', '--json']);
  expect(JSON.parse(audit.stdout)).toMatchObject({ ok: true, levels: [2] });
});

test('the env takes a level, tells of progress at the end alone, and stores both', async () => {
  const env = await openEnv({ tasksDir: workFolder('pruefstand/tasks'), out: workFolder('out') });
  try {
    await expect(env.reset({ task: 'own', level: 7 })).rejects.toThrow('has the levels 1 to 6');
    await expect(env.reset({ task: 'ablation', level: 2 })).rejects.toThrow('has no levels');
    const { observation } = await env.reset({ task: 'own', seed: 1, level: 2 });
    const value = observation.goal.split(' ').slice(1, 3).join(' ');
    await env.step({ action: 'fill', target: { role: 'textbox', name: 'Codes' }, value });
    const sent = await env.step({ action: 'press', key: 'Enter' });
    expect(sent.info).toEqual({ task: 'own/heed/codes', seed: 1, level: 2 });
    expect(await env.step({ action: 'finish' })).toMatchObject({
      reward: 0,
      info: { progress: 2 / 3 },
    });
  } finally {
    await env.close();
  }
  expect(readJson(workFolder('out/results.json'))).toMatchObject({
    trials: [{ level: 2, progress: 2 / 3 }],
    horizon: Array(3).fill({ text: 'below 2' }),
  });
});

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { configWithAgent } from '../../../src/playwright/find-config.ts';
import { resolveOptions } from '../../../src/run/options.ts';
import { moduleAgent, project, SIGN_IN, trialFile } from '../support/agents.ts';
import { outcomesOf, playwrightTest, pruefstand, workFolder } from '../support/processes.ts';
import { storeRun, trial } from '../support/runs.ts';

const CONTACT = 'ablation/forms/contact';

test('--failed-in runs just what failed, gives no score, and compares with that run @slow', async () => {
  const off = { project: 'recovery-off' };
  storeRun('before', [
    trial(SIGN_IN, 'failed', { seed: 3 }),
    trial(SIGN_IN, 'passed', { seed: 3, ...off }),
    trial(SIGN_IN, 'error', { seed: 4 }),
    trial(CONTACT, 'timeout', { seed: 4, fault: 'modal', repeat: 1, ...off }),
    trial(CONTACT, 'passed', { seed: 4, ...off }),
  ]);
  const { run, status, stdout } = await pruefstand(['run', '--failed-in', 'before']);
  expect(
    run.trials.map(({ task, seed, repeat, outcome }) => [task, seed, repeat, outcome]),
    stdout,
  ).toEqual([
    [CONTACT, 4, 1, 'failed'],
    [SIGN_IN, 3, 0, 'passed'],
  ]);
  expect([status, run.summary, run.failedIn.id]).toEqual([1, [], 'before']);
  expect(stdout.replace(/\s+/g, ' ')).toMatch(/not a score.*Passing now: 1. Still failing: 1./);
  expect(stdout).toContain('failed with the agent agent, and this run is of another: reference');
  expect(
    (await pruefstand(['run', '--failed-in', 'before', '--suite', 'ablation', '--resume'])).status,
  ).toBe(1);
  expect(readFileSync(workFolder('out/site/index.html'), 'utf8')).toContain('Not a score');

  expect(
    JSON.parse((await pruefstand(['compare', 'before', 'out', '--json'])).stdout),
  ).toMatchObject({
    verdict: 'inconclusive',
    warnings: expect.arrayContaining([expect.stringContaining('--failed-in')]),
    totals: [{ gained: [] }, { gained: [{ task: SIGN_IN }] }],
  });
  storeRun('fine', [trial(SIGN_IN, 'passed')]);
  expect(await pruefstand(['run', '--failed-in', 'fine'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('No trial failed'),
  });
  expect((await pruefstand(['run', '--failed-in', 'before', '--seeds', '1'])).status).toBe(2);
});

test('--max-cost stops starting trials, and the run can be resumed @slow', async () => {
  const command = `echo '{"status":"done","usage":{"costUsd":0.1}}'`;
  const flags = [
    'run',
    '--agent-command',
    command,
    '--task',
    SIGN_IN,
    '--seeds',
    '0-3',
    '--workers',
    '1',
  ];
  const first = await pruefstand([...flags, '--max-cost', '0.2']);
  expect([first.status, outcomesOf(first.run)]).toEqual([
    3,
    ['failed', 'failed', 'not-run', 'not-run'],
  ]);
  expect(first.stdout).toMatch(
    /2\/4 .* 0 passed so far +\$0.20 +about .* left[^]*reaches --max-cost 0.2/,
  );
  const second = await pruefstand([...flags, '--resume', '--max-cost', '$0.3']);
  expect(outcomesOf(second.run)).toEqual(['failed', 'failed', 'failed', 'not-run']);
});

test('a cost must be a number above 0', () => {
  for (const maxCost of ['0', '-1', '1,50', 'much', ' '])
    expect(() => resolveOptions({ maxCost })).toThrow('must be US dollars above 0');
});

test('run takes --config, and says so when it passes over one that names an agent @slow', async () => {
  project({
    'e2e/own.spec.ts': "throw new Error('own tests were loaded');",
    'other.config.mts': 'export default {};',
  });
  await pruefstand(['init']);
  const plain = await pruefstand(['run', '--task', SIGN_IN, '--project', 'recovery-on']);
  expect(plain.stdout.trim()).toMatch(
    /playwright.config.mts names an agent, and was not read.\n.*--config playwright.config.mts$/,
  );

  const run = (...flags) =>
    pruefstand(['run', '--config', ...flags], { env: { PRUEFSTAND_OUT: 'second' } });
  const bad = await run('playwright.config.mts', '--task', 'nothing');
  expect([bad.status, bad.output]).toEqual([
    2,
    expect.stringMatching(/^\[BAD_OPTION] No task matches/m),
  ]);
  expect(bad.output).not.toContain('PruefstandError');
  expect((await run('other.config.mts')).output).toContain('other.config.mts started no trials');
  const { status, output, run: results } = await run('playwright.config.mts', '--seeds', '5');
  expect(status, output).toBe(0);
  expect(results).toMatchObject({
    provenance: { agent: { kind: 'module' } },
    trials: [{ suite: 'example', seed: 5 }],
  });
});

test('doctor checks the agent that the config names @slow', async () => {
  await pruefstand(['init']);
  expect(await pruefstand(['doctor'])).toMatchObject({
    status: 0,
    output: expect.stringContaining('Agent: the one that playwright.config.mts names loads'),
  });
  project({ 'pruefstand/agent.ts': 'export default {{{' });
  expect(await pruefstand(['doctor'])).toMatchObject({
    status: 1,
    output: expect.stringMatching(/PROBLEM Agent: .*\n.*BAD_AGENT.*agent\.ts/),
  });
});

test('only a config that names an agent is mentioned', () => {
  const found = [
    "{ agentCommand: 'x' }",
    '{ agent }',
    "{\n // agent: './a.ts'\n userAgent: 'x' }",
  ].map((options) => {
    project({ 'playwright.config.ts': `export default benchmarkConfig(${options});` });
    return configWithAgent(workFolder());
  });
  expect(found).toEqual(['playwright.config.ts', 'playwright.config.ts', undefined]);
});

test("a timeout names the call and its line, --trace keeps a trace, and Playwright's limit is reproduced @slow", async () => {
  project({
    'agent.ts': moduleAgent(`\nawait page.getByRole('link', { name: 'Sing in' }).click();`),
  });
  const env = {
    PRUEFSTAND_AGENT: './agent.ts',
    PRUEFSTAND_TASK: SIGN_IN,
    PRUEFSTAND_TRACE: 'true',
  };
  const { run, output } = await playwrightTest(['--timeout', '15000'], env);
  expect(run.trials[0].ending.reason, output).toContain(
    "It was in locator.click, at agent.ts:3: waiting for getByRole('link', { name: 'Sing in' }).",
  );
  expect(run.trials[0].reproduce).toContain('--timeout 15');
  expect(existsSync(trialFile(SIGN_IN, 'trace.zip'))).toBe(true);
});

test('--headed says what it needs', async () => {
  const env = { DISPLAY: '', WAYLAND_DISPLAY: '' };
  const { status, output } = await pruefstand(['run', '--headed', '--task', SIGN_IN], { env });
  expect([status, output]).toEqual([
    2,
    expect.stringContaining('npx playwright install --with-deps chromium'),
  ]);
});

test('a climb that --max-cost stops has fixed no level for the trials that it left @slow', async () => {
  const command = `echo '{"usage":{"costUsd":1}}'`;
  const flags = [
    '--task',
    'ladder/heed/inbox',
    '--climb',
    '--budget',
    '3',
    '--workers',
    '1',
    '--max-cost',
    '1',
  ];
  const { run } = await pruefstand(['run', '--agent-command', command, ...flags]);
  expect(outcomesOf(run)).toEqual(['failed', 'not-run', 'not-run']);
  expect(
    readdirSync(workFolder('out'), { recursive: true }).filter((name) => name.endsWith('.level')),
  ).toHaveLength(1);
});

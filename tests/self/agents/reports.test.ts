import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { parseReport, reportLine, totalUsage } from '../../../src/agent/read-report.ts';
import { keepArtifacts } from '../../../src/drivers/process/keep-evidence.ts';
import { runSchema } from '../../../src/results/format.ts';
import { cut, withoutControls } from '../../../src/util/plain-text.ts';
import { moduleAgent, project } from '../support/agents.ts';
import { outcomesOf, pruefstand, workFolder } from '../support/processes.ts';
import { QUICK_RUN, quickSuite } from '../support/quick-suite.ts';
import { runOf, trialsFrom } from '../support/runs.ts';

const returned = (value) => parseReport(reportLine(value));
const noting = (words) => [expect.stringContaining(words)];

test('what can be kept of a report is kept, and the rest is noted', () => {
  const circular = { status: 'done', message: 'Hi', usage: { inputTokens: 5n } };
  circular.self = circular;
  const broken = Object.defineProperty({ status: 'done' }, 'message', { get: () => null.text });
  expect(returned(circular)).toEqual({ status: 'done', message: 'Hi', usage: { inputTokens: 5 } });
  expect([returned(broken), returned(undefined)]).toEqual([{ status: 'done' }, undefined]);
  for (const value of [{ status: 'success', message: '42' }, { message: 42 }, '42'])
    expect(returned(value)).toEqual({ message: '42', notes: noting('its status') });
  expect(returned(7n)).toEqual({ notes: noting('its status') });
  expect(returned({ status: 'done', message: `x${'😀'.repeat(200_000)}` })).toEqual({
    status: 'done',
    message: `x${'😀'.repeat(49_999)}`,
    notes: noting('cut at 100,000'),
  });
  expect(parseReport('{"status":"done","message":null,"usage":{"costUsd":null}}')).toEqual({
    status: 'done',
  });
  for (const line of ['', 'bye', '[1]', '{"status":', '{"level":"info"}'])
    expect(parseReport(line)).toBeUndefined();
});

test('usage that is no usable number is unknown, and no sum spoils a run', () => {
  for (const costUsd of [NaN, -1, '3', 1e308])
    expect(returned({ status: 'done', usage: { costUsd } })).toEqual({
      status: 'done',
      notes: noting('usage'),
    });
  expect(parseReport('{"status": "done", "usage": {"inputTokens": 2, "costUsd": NaN}}')).toEqual({
    status: 'done',
    usage: { inputTokens: 2 },
    notes: noting('usage'),
  });
  expect(totalUsage(Array(10_000).fill({ inputTokens: 1e12 }))).toBeUndefined();
  const stored = JSON.stringify(runOf(trialsFrom('++', { usage: { costUsd: 1e308 } })));
  expect(runSchema.safeParse(JSON.parse(stored)).error).toBeUndefined();
});

test('text is cut between characters, and what XML cannot hold is escaped', () => {
  expect([cut('a😀b', 0, 2), cut('a😀b', 2), cut('a😀b', 0, 3)]).toEqual(['a', 'b', 'a😀']);
  expect(withoutControls('\uffff\ufffe\ud800😀')).toBe('\\uffff\\ufffe\\ud800😀');
});

test('a report costs no trial, and the run says once what it could not take, behind a proxy too @slow', async () => {
  quickSuite('ab');
  project({
    'agent.mjs': moduleAgent(`
      await page.evaluate((body) => fetch('/', { method: 'POST', body }), goal);
      const report = { status: 'success', size: 1n, message: process.env.NO_PROXY + process.env.HTTP_PROXY + 'x'.repeat(goal === 'a' ? 400_000 : 0) };
      return Object.assign(report, { report });`),
  });
  const asked = [];
  const proxy = createServer(
    ({ url }, response) => (asked.push(url), response.writeHead(502).end()),
  );
  await new Promise((listening) => proxy.listen(0, '127.0.0.1', listening));
  const HTTP_PROXY = `http://127.0.0.1:${proxy.address().port}`;
  const proxies = { HTTP_PROXY, http_proxy: HTTP_PROXY, NO_PROXY: 'firm.example', no_proxy: '' };
  const env = { ...QUICK_RUN, ...proxies, PRUEFSTAND_AGENT_COMMAND: '' };
  const { run, output } = await pruefstand(['run', '--agent', './agent.mjs'], { env });
  proxy.close();
  expect([outcomesOf(run), asked]).toEqual([['passed', 'passed'], []]);
  expect(run.trials[0].report.message).toHaveLength(100_000);
  expect(run.trials[1].report.message).toBe(`firm.example,127.0.0.1,localhost${HTTP_PROXY}`);
  expect(output.match(/The agent's report, in \d of 2/g)).toHaveLength(2);
});

test('an artifact is kept under a name that GitHub can upload', () => {
  mkdirSync(workFolder('left'));
  writeFileSync(workFolder('left/12:30 "a".png'), '');
  keepArtifacts(workFolder('trial'), workFolder('left'));
  expect(readdirSync(workFolder('trial/artifacts'))).toEqual(['12%3A30 %22a%22.png']);
});

import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { isRunning, project, trialFile } from '../support/agents.ts';
import { outcomesOf, pruefstand, start, workFolder } from '../support/processes.ts';
import { quickSuite } from '../support/quick-suite.ts';

// What it does in a trial goes by the goal.
const SERVER = `import { appendFileSync } from 'node:fs';
  import { createServer } from 'node:http';
  import { json } from 'node:stream/consumers';
  appendFileSync('starts', process.pid + ' ');
  await new Promise((loaded) => setTimeout(loaded, Number(process.env.LOADING ?? 0)));
  const waiting = new Map();
  const server = createServer(async (request, response) => {
    const { goal, startUrl, trialId, mcpUrl } = await json(request);
    if (request.method === 'DELETE') return (waiting.get(trialId)?.(), response.end());
    console.log('working on', goal, typeof mcpUrl);
    if (goal === 'b') throw new Error('my bug');
    if (goal === 'c') for (const end = Date.now() + Number(process.env.SPIN); Date.now() < end;);
    if (goal === 'e') await new Promise((told) => waiting.set(trialId, told));
    if (goal === 'f') return response.writeHead(500).end('Traceback');
    if (goal === 'g') return response.writeHead(503).end();
    await fetch(startUrl, { method: 'POST', body: goal }).catch(() => {});
    response.end(JSON.stringify({ status: 'done', usage: { inputTokens: 4 } }, null, 2));
  }).listen(process.env.PORT ?? 0, '127.0.0.1', () => console.log('port', server.address().port));`;

const run = (args, env) =>
  pruefstand(['run', '--suite', 'own', '--timeout', '2', ...args], { env });

function suite(letters) {
  quickSuite(letters);
  project({ 'server.mjs': SERVER });
}

test('a server that we start loads off the clock, and neither a crash nor an overrun costs the next trial @slow', async () => {
  suite('abcdefg');
  const {
    run: { trials },
    output,
  } = await run(['--agent-server', 'node server.mjs'], { LOADING: '2500', SPIN: 'Infinity' });
  expect(outcomesOf({ trials }), output).toEqual([
    'passed',
    'crashed',
    'timeout',
    'passed',
    'timeout',
    'crashed',
    'error',
  ]);
  expect(trials[0].usage).toEqual({ inputTokens: 4 });
  expect(trials[1].failure).toContain('my bug');
  // It was told, and its last report is kept.
  expect(trials[4].usage).toEqual({ inputTokens: 4 });
  expect(trials[5].failure).toContain('Traceback');
  expect(readFileSync(trialFile('own/desk/d', 'stdout.txt'), 'utf8')).toBe('working on d string\n');
  const starts = readFileSync(workFolder('starts'), 'utf8').trim().split(' ');
  expect(starts.map((pid) => isRunning(Number(pid)))).toEqual([false, false, false]);
});

test('a running server that overruns is waited for, and one that is not there is an error @slow', async () => {
  suite('cd');
  const server = start(process.execPath, ['server.mjs'], { env: { SPIN: '9000' } });
  await expect.poll(() => server.seen.output).toContain('port');
  const url = `http://127.0.0.1:${/port (\d+)/.exec(server.seen.output)[1]}`;
  const first = await run(['--agent-url', url]).finally(() => server.child.kill());
  expect(outcomesOf(first.run), first.output).toEqual(['timeout', 'passed']);
  await server;
  const second = await run(['--agent-url', url, '--task', 'own/desk/d'], {
    PRUEFSTAND_OUT: 'gone',
  });
  expect([second.status, second.run.trials]).toMatchObject([
    3,
    [{ outcome: 'error', failure: expect.stringContaining('is not there') }],
  ]);
});

test('a server that never listens is an error, with its log @slow', async () => {
  suite('a');
  const {
    status,
    run: { trials },
  } = await run(['--agent-server', 'echo no weights >&2; exit 1']);
  expect([status, trials]).toMatchObject([
    3,
    [{ outcome: 'error', failure: expect.stringMatching(/before it listened.*\nno weights/) }],
  ]);
});

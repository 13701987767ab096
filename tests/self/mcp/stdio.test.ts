import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, test } from '@playwright/test';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import { eventsOf, isRunning, project, SIGN_IN } from '../support/agents.ts';
import { outcomesOf, pruefstand, readJson, workFolder } from '../support/processes.ts';
import { CANARY } from './canary.ts';
import { connect } from './client.ts';

const SERVER = [path.join(PACKAGE_ROOT, 'bin/pruefstand.js'), 'mcp', '--out', 'out'];

const stored = () => readJson(workFolder('out/results.json'));

/** A process and all below it, which must include a browser. */
function treeOf(root) {
  const rows = execFileSync('ps', ['-axo', 'pid=,ppid=,comm='], { encoding: 'utf8' })
    .split('\n')
    .map((row) => row.trim().split(/\s+/));
  const tree = new Set([String(root)]);
  for (const member of tree) for (const [pid, parent] of rows) if (parent === member) tree.add(pid);
  expect(rows.filter(([pid]) => tree.has(pid)).join()).toMatch(/chrom|headless/i);
  return [...tree].map(Number);
}

const expectGone = (pids) =>
  expect.poll(() => pids.filter(isRunning), { timeout: 20_000 }).toEqual([]);

test('a client is led through the tasks, and leaves a stored run and no browser @slow', async () => {
  const { PRUEFSTAND_BROWSER = '', PLAYWRIGHT_BROWSERS_PATH = '' } = process.env;
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [...SERVER, '--task', SIGN_IN, '--seeds', '0-1'],
    cwd: workFolder(),
    env: { PRUEFSTAND_BROWSER, PLAYWRIGHT_BROWSERS_PATH },
    stderr: 'ignore',
  });
  const { client, call, attempt, ref, toolNames } = await connect(transport);
  expect(await toolNames()).toEqual(expect.arrayContaining(['next_task', 'finish_task']));
  expect(await toolNames()).not.toContain('browser_evaluate');
  expect((await attempt('browser_snapshot')).text).toContain('No task is open');

  const [goal, email, password] = /as (\S+) with the password "(.+)"/.exec(await call('next_task'));
  expect(await call('next_task')).toContain(goal);
  await call('browser_click', { target: ref('link "Sign in"') });
  await call('browser_type', { target: ref('textbox "Email"'), text: email });
  await call('browser_type', { target: ref('textbox "Password"'), text: password, submit: true });
  expect((await attempt('finish_task', { status: 'fine' })).isError).toBe(true);
  expect(await call('finish_task', { message: 'In.' })).toContain('passed. Tasks left: 1.');
  expect(stored().complete).toBe(false);

  expect(await call('next_task')).not.toContain(goal);
  expect(await call('finish_task', { status: 'gave-up' })).toContain('failed. Tasks left: 0.');
  expect(await call('next_task')).toContain('No task is left.');
  const tree = treeOf(transport.pid);
  await client.close();
  await expectGone(tree);

  rmSync(workFolder('out/RESULTS.md'));
  const { status, run, output } = await pruefstand(['report', 'out']);
  expect(status, output).toBe(0);
  expect(run.trials).toMatchObject([
    { outcome: 'passed', report: { status: 'done', message: 'In.' } },
    { outcome: 'failed', report: { status: 'gave-up' } },
  ]);
  expect(readFileSync(workFolder('out/RESULTS.md'), 'utf8')).toContain(
    'tool sets snapshot, vision',
  );
  const steps = eventsOf(SIGN_IN).filter(({ kind }) => kind === 'step');
  expect(steps.map(({ text }) => text.split(':')[0])).toEqual([
    ...['next_task', 'next_task', 'browser_click', 'browser_type', 'browser_type'],
    ...['finish_task', 'finish_task'],
  ]);
});

for (const [cause, outcome, stop] of [
  // All that a server sees of its client's death is that the pipes close.
  ['its client dies', 'failed', ({ stdio }) => stdio.forEach((pipe) => pipe.destroy())],
  ['it is told to stop', 'error', (server) => server.kill('SIGTERM')],
]) {
  test(`the server writes protocol alone, and ends with its browser when ${cause} in a call @slow`, async () => {
    project(CANARY.files);
    const server = spawn(process.execPath, [...SERVER, ...CANARY.args], { cwd: workFolder() });
    const exited = once(server, 'exit');
    const lines = [];
    createInterface(server.stdout).on('line', (line) => lines.push(line));
    const send = (message) =>
      server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
    const clientInfo = { name: 'test', version: '1' };
    send({
      id: 1,
      method: 'initialize',
      params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo },
    });
    send({ method: 'notifications/initialized' });
    send({ id: 2, method: 'tools/call', params: { name: 'next_task' } });
    send({
      id: 3,
      method: 'tools/call',
      params: { name: 'browser_wait_for', arguments: { time: 30 } },
    });
    try {
      await expect.poll(() => lines.join(), { timeout: 60_000 }).toContain('File: letter.txt');
      expect(lines.map((line) => JSON.parse(line).id)).toEqual([1, 2]);
      expect(lines.join()).not.toMatch(CANARY.names);

      const tree = treeOf(server.pid);
      stop(server);
      await expectGone(tree);
      expect([await exited, outcomesOf(stored())]).toEqual([[0, null], [outcome]]);
    } finally {
      server.kill('SIGKILL');
    }
  });
}

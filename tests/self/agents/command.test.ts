import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { KEPT_BYTES } from '../../../src/drivers/process/output.ts';
import { commandInputSchema } from '../../../src/agent/protocol.ts';
import { redactor } from '../../../src/util/secrets.ts';
import { isRunning, project, SIGN_IN, trialFile } from '../support/agents.ts';
import {
  outcomesOf,
  playwrightTest,
  pruefstand,
  readJson,
  workFolder,
} from '../support/processes.ts';

const runCommand = (command, more = [], options = {}) =>
  pruefstand(['run', '--task', SIGN_IN, '--agent-command', command, ...more], options);

test('a command with its own client passes, and its report and artifacts are kept', async () => {
  project({
    'agent.mjs': `import { json } from 'node:stream/consumers';
      import { writeFileSync } from 'node:fs';
      const { goal, startUrl, artifactsDir } = await json(process.stdin);
      const [, email, password] = /as (\\S+) with the password "(.+)"/.exec(goal);
      await fetch(new URL('/sign-in', startUrl), { method: 'POST', body: new URLSearchParams({ email, password }) });
      writeFileSync(artifactsDir + '/thoughts.txt', 'easy');
      console.log('working\\n' + JSON.stringify({ status: 'done', usage: { outputTokens: 3 } }));`,
  });
  const { status, run } = await runCommand('node agent.mjs', [
    '--agent-name',
    'mine',
    '--recovery-switch',
  ]);
  expect([status, outcomesOf(run), run.provenance.agent.name]).toEqual([
    0,
    ['passed', 'passed'],
    'mine',
  ]);
  expect(run.trials[0].usage).toEqual({ outputTokens: 3 });
  expect(readFileSync(trialFile(SIGN_IN, 'artifacts/thoughts.txt'), 'utf8')).toBe('easy');
  expect(readFileSync(trialFile(SIGN_IN, 'stdout.txt'), 'utf8')).toContain('working');
});

test('a goal arrives as data, and nothing that the agent gets names the task or the seed', async () => {
  const goal = 'Say "$(touch hacked)" `touch hacked`; \' & %PATH% ü';
  project({
    'pruefstand/tasks/canarysuite/canarycategory/canaryname.ts': `import { commit, defineTask, text } from 'pruefstand';
      export default defineTask({
        site: { name: 'site', writes: { note: 'commit' }, state() {}, routes: (app) => void app.get('/', () => 'hello') },
        data: () => ({ given: {}, files: { 'a b.txt': 'content' } }),
        goal: () => ${JSON.stringify(goal)},
        checks: () => [commit('note', { text: text('x') })],
        async plan() {},
      });`,
    'agent.mjs': `import { readFileSync, writeFileSync } from 'node:fs';
      const input = JSON.parse(readFileSync(0));
      const tabs = await (await fetch(input.cdpUrl + '/json/list')).json();
      const file = readFileSync(input.files[0], 'utf8');
      writeFileSync('seen.json', JSON.stringify({ input, tabs, file, env: process.env, argv: process.argv }));`,
  });
  const env = {
    PRUEFSTAND_SUITE: 'canarysuite',
    npm_lifecycle_script: 'pruefstand run --seeds 918273645',
  };
  await pruefstand(['run', '--agent-command', 'node agent.mjs', '--seeds', '918273645'], { env });

  const seen = readJson(workFolder('seen.json'));
  expect(commandInputSchema.strict().parse(seen.input)).toMatchObject({
    goal,
    recovery: true,
    timeoutMs: 120_000,
  });
  expect(seen.env).toMatchObject({
    PRUEFSTAND_GOAL: goal,
    PRUEFSTAND_START_URL: seen.input.startUrl,
    PRUEFSTAND_CDP_URL: seen.input.cdpUrl,
  });
  expect([seen.file, seen.tabs.map(({ url }) => url)]).toEqual(['content', [seen.input.startUrl]]);
  expect(JSON.stringify(seen)).not.toMatch(/canary|918273645/);
  expect(existsSync(workFolder('hacked'))).toBe(false);
  expect(existsSync(seen.input.artifactsDir)).toBe(false);
});

test('a flood of output is cut, the last line still counts, and keys are hidden', async () => {
  const key = 'abcdef0123456789';
  const flood = `echo "$MY_API_KEY"; yes | head -c 50000000; echo '{"status":"refused"}'; echo "$OTHER_TOKEN" >&2; exit 3`;
  const { run, output } = await runCommand(`export OTHER_TOKEN=${key}x; ${flood}`, [], {
    env: { MY_API_KEY: key },
  });
  expect(run.trials).toMatchObject([{ outcome: 'crashed', report: { status: 'refused' } }]);
  expect(statSync(trialFile(SIGN_IN, 'stdout.txt')).size).toBeLessThan(2 * KEPT_BYTES + 100);
  const stored = readdirSync(workFolder('out'), { recursive: true, withFileTypes: true }).filter(
    (entry) => entry.isFile(),
  );
  expect(
    [
      output,
      ...stored.map((entry) => readFileSync(path.join(entry.parentPath, entry.name), 'latin1')),
    ].join(),
  ).not.toContain(key);
});

/** Leaves a child, a daemon in a session of its own and a child with no environment, all deaf to SIGTERM. */
const SPAWNER = `import { spawn } from 'node:child_process';
  import { readFileSync, renameSync, writeFileSync } from 'node:fs';
  const deaf = ['-c', 'trap "" TERM INT; sleep 300'];
  const daemon = spawn('/bin/sh', ['-c', '(trap "" TERM INT; sleep 300) >/dev/null & echo $! > daemon'], { detached: true });
  await new Promise((done) => daemon.on('exit', done));
  const children = [spawn('/bin/sh', deaf), spawn('/bin/sh', deaf, { detached: true, env: {} })];
  const pids = [process.pid, Number(readFileSync('daemon')), ...children.map(({ pid }) => pid)];
  process.on('SIGTERM', () => {});
  writeFileSync('draft', JSON.stringify({ pids, worker: process.ppid, folder: JSON.parse(readFileSync(0)).artifactsDir }));
  renameSync('draft', 'spawned.json');`;

for (const [cause, outcome, more, stop] of [
  ['the time limit', 'timeout', ['--timeout', '5'], () => {}],
  ['Ctrl-C', 'error', [], (running) => process.kill(-running.child.pid, 'SIGINT')],
  ['a killed worker', 'error', [], (_running, { worker }) => process.kill(worker, 'SIGKILL')],
]) {
  test(`the whole process tree ends with ${cause} @slow`, async () => {
    project({ 'agent.mjs': SPAWNER });
    const running = runCommand('exec node agent.mjs', more, { detached: true });
    await expect.poll(() => existsSync(workFolder('spawned.json')), { timeout: 60_000 }).toBe(true);
    const spawned = readJson(workFolder('spawned.json'));
    expect(spawned.pids.filter(isRunning)).toHaveLength(4);
    stop(running, spawned);
    expect(outcomesOf((await running).run)).toEqual([outcome]);
    await expect
      .poll(() => [spawned.pids.filter(isRunning), existsSync(spawned.folder)])
      .toEqual([[], false]);
  });
}

for (const retries of [0, 1]) {
  test(`a wrong commit stands when the worker then dies, with ${retries} retries @slow`, async () => {
    project({
      'agent.mjs': `import { appendFileSync } from 'node:fs';
        appendFileSync('turns', '.');
        const body = new URLSearchParams({ name: 'A', email: 'a@b.example', topic: 'Mail', message: 'Hello' });
        await fetch(new URL('/support/contact', process.env.PRUEFSTAND_START_URL), { method: 'POST', body });
        process.kill(process.ppid, 'SIGKILL');`,
    });
    const env = { PRUEFSTAND_TASK: SIGN_IN, PRUEFSTAND_AGENT_COMMAND: 'exec node agent.mjs' };
    const { run } = await playwrightTest([`--retries=${retries}`], env);
    expect([outcomesOf(run), readFileSync(workFolder('turns'), 'utf8')]).toEqual([['failed'], '.']);
  });
}

test('what is named or shaped like a key is hidden, and nothing else', () => {
  const redact = redactor(
    { OPENAI_API_KEY: 'from-the-env', KEYBOARD: 'not-a-secret' },
    'run --api-key from-a-flag --model big-model-1',
  );
  expect(
    redact(
      'from-the-env from-a-flag sk-0123456789abcdefgh http://me:word@host not-a-secret big-model-1',
    ),
  ).toBe('[redacted] [redacted] [redacted] http://me:[redacted]@host not-a-secret big-model-1');
});

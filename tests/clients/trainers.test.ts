import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { PACKAGE_ROOT } from '../../src/util/package.ts';
import { browserOf, serveEnv } from './serve-env.ts';
import { SIGN_IN } from '../self/support/agents.ts';
import { outcomesOf, pruefstand, start } from '../self/support/processes.ts';

const inRoot = (file) => path.join(PACKAGE_ROOT, file);
const PYTHON = inRoot('tests/clients/.venv/bin/python');
const GYM_CHECKS = inRoot('tests/clients/python/gym_checks.py');
const ENVIRONMENT = {
  DO_NOT_TRACK: '1',
  HF_HUB_DISABLE_TELEMETRY: '1',
  HF_HUB_OFFLINE: '1',
  FASTMCP_CHECK_FOR_UPDATES: 'off',
};

async function python(...args) {
  const { status, stdout, output } = await start(PYTHON, args, { env: ENVIRONMENT });
  expect(status, output).toBe(0);
  return stdout;
}

function example(name) {
  const file = inRoot(`examples/trainers/${name}.py`);
  expect(readFileSync(file, 'utf8').match(/^.+$/gm).length).toBeLessThanOrEqual(15);
  return file;
}

test.describe('against one server', () => {
  let server;
  test.beforeAll(async () => {
    const flags = '--observe snapshot,screenshot --viewport 800x600 --max-steps 6';
    server = await serveEnv(flags.split(' '));
  });
  test.afterAll(() => server.stop());

  for (const name of ['with_openenv', 'with_gymnasium']) {
    test(`the example ${name} earns a reward`, async () => {
      const manual = readFileSync(inRoot('docs/trainers.md'), 'utf8');
      expect(manual).toContain(readFileSync(example(name), 'utf8'));
      expect(await python(example(name), server.url)).toMatch(/^reward 1(?:\.0)?\n$/);
    });
  }

  test('openenv validate passes', async () => {
    const report = await python('-m', 'openenv.cli', 'validate', '--json', '--url', server.url);
    expect(JSON.parse(report).passed).toBe(true);
  });

  test("OpenEnv's sessions do not mix", async () => {
    const results = await python(inRoot('tests/clients/python/openenv_sessions.py'), server.url);
    expect(JSON.parse(results)).toEqual(
      [0, 1, 2, 3].map((seed) => {
        const signsIn = seed % 2;
        return { seed, reward: signsIn, episode_id: `e${seed}`, step_count: 3 + signsIn };
      }),
    );
  });

  for (const [check, title] of Object.entries({
    checker: 'passes check_env, directly and through gym.make',
    vectors: 'works in vector envs, on training seeds',
    episodes: 'takes its own addresses, truncates, and raises on misuse',
  })) {
    test(`the Gymnasium wrapper ${title}`, () => python(GYM_CHECKS, check, server.url));
  }

  // Last, since it ends the server.
  test('the Gymnasium wrapper gives no reward when the browser or the server dies', async () => {
    const pids = [browserOf(server), server.child.pid];
    await python(GYM_CHECKS, 'losses', server.url, ...pids.map(String));
  });
});

for (const [name, folder] of [
  ['with_mcp', inRoot('tests/clients/.venv/mcp-2')],
  ['with_mcp_1', ''],
]) {
  test(`the example ${name} passes as a command`, async () => {
    const command = `"${PYTHON}" "${example(name)}"`;
    const { run, output } = await pruefstand(
      ['run', '--task', SIGN_IN, '--agent-command', command],
      { env: { ...ENVIRONMENT, PYTHONPATH: folder } },
    );
    expect(run && outcomesOf(run), output).toEqual(['passed']);
  });
}

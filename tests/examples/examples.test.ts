import path from 'node:path';
import { expect, test } from '@playwright/test';
import { PACKAGE_ROOT } from '../../src/util/package.ts';
import { SIGN_IN } from '../self/support/agents.ts';
import { outcomesOf, pruefstand, workFolder } from '../self/support/processes.ts';
import { scriptedModel, TOKENS_A_REPLY } from './scripted-model.ts';
import * as scripts from './sign-in-scripts.ts';

const example = (file: string): string => path.join(PACKAGE_ROOT, 'examples', file);

const MODEL_DRIVEN = [
  {
    name: 'browser-use',
    agent: [
      '--agent-command',
      `"${example('browser-use/.venv/bin/python')}" "${example('browser-use/agent.py')}"`,
    ],
    script: scripts.browserUse,
  },
  {
    name: 'stagehand',
    agent: ['--agent', example('stagehand/agent.ts')],
    script: scripts.stagehand,
  },
  {
    name: 'playwright-mcp',
    agent: ['--agent', example('playwright-mcp/agent.ts')],
    script: scripts.playwrightMcp,
  },
];

function signIn(agent: string[], env: Record<string, string> = {}) {
  return pruefstand(['run', '--task', SIGN_IN, '--timeout', '240', ...agent], {
    env: {
      ANONYMIZED_TELEMETRY: 'false',
      DO_NOT_TRACK: '1',
      BROWSER_USE_CONFIG_DIR: workFolder('browser-use'),
      ...env,
    },
  });
}

function endpointAt(url: string): Record<string, string> {
  return { MODEL: 'scripted', OPENAI_BASE_URL: url, OPENAI_API_KEY: 'not-a-real-key' };
}

test('puppeteer signs in', async () => {
  const { status, run, output } = await signIn(['--agent', example('puppeteer/agent.ts')]);
  expect(status, output).toBe(0);
  expect(run.trials).toMatchObject([{ outcome: 'passed', report: { status: 'done' } }]);
});

for (const { name, agent, script } of MODEL_DRIVEN) {
  test(`${name} signs in, and reports the tokens of every request`, async () => {
    const { url, requests, scriptErrors } = await scriptedModel(script);
    const { status, run, output } = await signIn(agent, endpointAt(url));
    expect(scriptErrors).toEqual([]);
    expect(status, output).toBe(0);
    expect(requests[0]?.model).toBe('scripted');
    expect(run.trials).toMatchObject([
      {
        outcome: 'passed',
        report: { status: 'done', message: 'Signed in.' },
        usage: {
          inputTokens: requests.length * TOKENS_A_REPLY.input,
          outputTokens: requests.length * TOKENS_A_REPLY.output,
        },
      },
    ]);
  });

  test(`${name} is not blamed for a provider that is down`, async () => {
    const { url } = await scriptedModel(() => 503);
    const { status, run, output } = await signIn(agent, endpointAt(url));
    expect([status, outcomesOf(run)], output).toEqual([3, ['error']]);
  });
}

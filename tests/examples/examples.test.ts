import path from 'node:path';
import { expect, test } from '@playwright/test';
import { TODAY } from '../../fixtures-server/kit/index.ts';
import { PACKAGE_ROOT } from '../../src/util/package.ts';
import { SIGN_IN } from '../self/support/agents.ts';
import { outcomesOf, pruefstand, workFolder } from '../self/support/processes.ts';
import {
  scriptedModel,
  textOf,
  TOKENS_A_REPLY,
  type Failure,
  type Script,
} from './scripted-model.ts';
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
    ownFailure: 'failed',
  },
  {
    name: 'stagehand',
    agent: ['--agent', example('stagehand/agent.ts')],
    script: scripts.stagehand,
    ownFailure: 'crashed',
  },
  {
    name: 'playwright-mcp',
    agent: ['--agent', example('playwright-mcp/agent.ts')],
    script: scripts.playwrightMcp,
    ownFailure: 'crashed',
  },
];

const TOO_LONG = { status: 400, body: { error: { message: 'The prompt is too long.' } } };
const OUTAGES = [
  { status: 503, body: { error: { message: 'Not now.' } } },
  { status: 200, body: { error: { message: 'Not now.' } } },
  { status: 200, body: { choices: [] } },
];

/** Gives each trial the next failure. The seeds' credentials tell the trials apart. */
function failsInTurn(failures: Failure[]): Script {
  const trials = new Set<string>();
  return ({ messages }) => {
    trials.add(JSON.stringify(scripts.credentialsIn(textOf(messages))));
    return failures[trials.size - 1]!;
  };
}

function signIn(args: string[], env: Record<string, string> = {}) {
  return pruefstand(['run', '--task', SIGN_IN, '--timeout', '120', ...args], {
    env: {
      ANONYMIZED_TELEMETRY: 'false',
      DO_NOT_TRACK: '1',
      // install.sh compiles nothing, so the first trial must keep its bytecode for the others.
      PYTHONDONTWRITEBYTECODE: '',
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

for (const { name, agent, script, ownFailure } of MODEL_DRIVEN) {
  test(`${name} signs in, knows the site's day, and reports the tokens of every request`, async () => {
    const { url, requests, scriptErrors } = await scriptedModel(script);
    const { status, run, output } = await signIn(agent, endpointAt(url));
    expect(scriptErrors).toEqual([]);
    expect(status, output).toBe(0);
    expect(requests[0]?.model).toBe('scripted');
    expect(textOf(requests[0]!.messages)).toContain(`Today is ${TODAY}.`);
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

  test(`${name} is blamed for too long a prompt, and not for a provider's failure`, async () => {
    const { url, scriptErrors } = await scriptedModel(failsInTurn([TOO_LONG, ...OUTAGES]));
    const inTurn = ['--seeds', `0-${OUTAGES.length}`, '--workers', '1'];
    const { status, run, output } = await signIn([...agent, ...inTurn], endpointAt(url));
    expect(scriptErrors).toEqual([]);
    expect([status, outcomesOf(run)], output).toEqual([3, [ownFailure, 'error', 'error', 'error']]);
  });
}

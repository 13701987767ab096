import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { firstJsonObject } from '../../../src/agent/model/reply.ts';
import { eventsOf, fakeModel, SIGN_IN, trialFile } from '../support/agents.ts';
import { outcomesOf, pruefstand, workFolder } from '../support/processes.ts';

const KEY = 'a-key-that-must-stay-secret';

function runModel({ url }, ...more) {
  const args = [
    'run',
    '--task',
    SIGN_IN,
    '--agent',
    'model',
    '--model',
    'tiny',
    '--project',
    'recovery-on',
  ];
  return pruefstand([...args, ...more], { env: { OPENAI_BASE_URL: url, OPENAI_API_KEY: KEY } });
}

/** Decides from the prompt alone, as a model would have to. */
function signIn(prompt) {
  const [, email, password] = /as (\S+) with the password "(.+?)"/.exec(prompt);
  const ref = (control) => new RegExp(`${control}.*?\\[ref=(\\w+)`).exec(prompt)[1];
  if (prompt.includes('Welcome back')) return { action: 'finish', status: 'done' };
  if (!prompt.includes('textbox "Email"'))
    return { action: 'click', ref: ref('link "Sign in"'), note: 'remember me' };
  if (!prompt.includes('fill textbox "Email"'))
    return { action: 'fill', ref: ref('- textbox "Email"'), value: email };
  if (!prompt.includes('fill textbox "Password"'))
    return { action: 'fill', ref: ref('- textbox "Password"'), value: password };
  return { action: 'click', ref: ref('button "Sign in"') };
}

test('it passes through a rate limit and a malformed reply, and records its tokens', async () => {
  const model = await fakeModel((prompt, count) => {
    if (count === 1) return { status: 429 };
    return count === 2
      ? 'I would click something.'
      : `Next:\n\`\`\`json\n${JSON.stringify(signIn(prompt))}\n\`\`\``;
  });
  const { status, run, output } = await runModel(model);
  expect(status, output).toBe(0);
  expect(run.provenance).toMatchObject({ model: 'tiny', agent: { recoverySwitch: true } });
  expect(run.trials).toMatchObject([
    { attempts: 4, usage: { inputTokens: 600, outputTokens: 42 } },
  ]);
  expect(output).toContain('600 input tokens');
  expect(model.requests[0]).toMatchObject({
    url: '/v1/chat/completions',
    authorization: `Bearer ${KEY}`,
    body: { model: 'tiny' },
  });
  expect(model.requests.at(-1).body.messages[1].content).toContain('remember me');
  expect(eventsOf(SIGN_IN).find(({ kind }) => kind === 'step').text).toContain('held no JSON');
});

test('a wrong key is an error that names its variable, before the checks and with no stack @slow', async () => {
  const { run } = await runModel(await fakeModel(() => ({ status: 401, message: 'Wrong key' })));
  const [{ outcome, failure }] = run.trials;
  expect(outcome).toBe('error');
  expect(failure).toMatch(/Wrong key\n127.0.0.1:\d+ wants another key in OPENAI_API_KEY.\nCheck:/);
});

test('a lasting rate limit is an error, and the key reaches no report @slow', async () => {
  const model = await fakeModel(() => ({ status: 429, message: `Too many requests for ${KEY}` }));
  const { status, run, output } = await runModel(model);
  expect([status, outcomesOf(run), model.requests.length]).toEqual([3, ['error'], 5]);
  const reports = [workFolder('out/results.json'), trialFile(SIGN_IN, 'stderr.txt')].map((file) =>
    readFileSync(file, 'utf8'),
  );
  for (const report of [output, ...reports]) {
    expect(report).toContain('Too many requests for [redacted]');
    expect(report).not.toContain(KEY);
  }
});

test("time spent waiting out a rate limit is not the agent's timeout @slow", async () => {
  const model = await fakeModel(() => ({ status: 429, retryAfter: '50' }));
  expect(outcomesOf((await runModel(model, '--timeout', '10')).run)).toEqual(['error']);
});

test('a reply may wrap its JSON in thoughts and prose', () => {
  expect(
    firstJsonObject('<think>{"a":1}</think> So {x}: {"a":"}\\"","b":{"c":2}} and {"d":3}'),
  ).toEqual({ a: '}"', b: { c: 2 } });
  for (const reply of ['', 'no', '{"a":', '{"a":1,}'])
    expect(firstJsonObject(reply)).toBeUndefined();
});

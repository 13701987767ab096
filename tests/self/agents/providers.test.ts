import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, test as base } from '@playwright/test';
import { readCompletion } from '../../../src/agent/model/completion.ts';
import { modelAgent, runPlanner } from '../../../src/index.ts';

const CLICK = '{"action":"click","target":{"role":"button","name":"Buy"}}';
const FINISH = '{"action":"finish","message":"end"}';
const says = (message, rest = {}, top = {}) => ({
  choices: [{ message: typeof message === 'string' ? { content: message } : message, ...rest }],
  ...top,
});

/** `ask(answer)` runs the model agent against an endpoint on loopback. `answer` gives a body, or acts on the response. */
const test = base.extend({
  ask: async ({ page }, use) => {
    const prompts = [];
    let answer;
    const server = createServer(async (request, response) => {
      const raw = await text(request);
      prompts.push(JSON.parse(raw).messages[1].content);
      response.setHeader('retry-after-ms', '1');
      const body = answer(prompts.length, response, prompts.at(-1));
      if (body) response.end(JSON.stringify(body));
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    const baseURL = `http://127.0.0.1:${server.address().port}/v1`;
    await page.setContent('<button onclick="document.title = `bought`">Buy</button>');
    await use(async (answering, { signal, ...options } = {}) => {
      [answer, prompts.length] = [answering, 0];
      const agent = modelAgent({ model: 'm', baseURL, ...options });
      const result = await runPlanner(page, agent, { goal: 'Look.', signal }).catch((error) => ({
        error,
      }));
      return { ...result, prompts };
    });
    server.closeAllConnections();
    server.close();
  },
});

test('no action is taken from reasoning, or from a reply that was cut off', async ({
  ask,
  page,
}) => {
  for (const draft of [
    says(`<think>Perhaps ${CLICK}`, { finish_reason: 'length' }),
    says(`<think>Perhaps ${CLICK}`),
    says(CLICK, { finish_reason: 'length' }),
    says(`[THINK]${CLICK}[/THINK] Hm.`),
    says(`${CLICK}</thinking>`),
    says(`<|channel|>analysis<|message|>${CLICK}<|end|><|channel|>final<|message|>No.`),
    says({ content: null, reasoning_content: CLICK }),
    says({
      content: [
        { type: 'thinking', text: CLICK },
        { text: CLICK, thought: true },
      ],
    }),
  ]) {
    const { timeline } = await ask((count) => (count === 1 ? draft : says(FINISH)));
    expect(
      timeline.map(({ description }) => description),
      JSON.stringify(draft),
    ).toEqual(['no valid step', 'finish: done']);
  }
  expect(await page.title()).toBe('');
});

test('parts, null usage, reasoning tokens, cost and a refusal are read', async ({ ask }) => {
  const usage = {
    prompt_tokens: 9,
    completion_tokens: 5,
    completion_tokens_details: { reasoning_tokens: 3 },
    cost: 0.25,
  };
  const parts = [
    { type: 'text', text: '[THINK]no[/THINK]{"action":' },
    { type: 'text', text: '"wait"}' },
  ];
  const result = await ask((count) =>
    count === 1
      ? says({ content: parts, reasoning: 'Let me see.' }, {}, { usage: null })
      : says({ content: null, refusal: 'I cannot.' }, {}, { usage }),
  );
  expect(result).toMatchObject({
    status: 'refused',
    message: 'I cannot.',
    usage: { inputTokens: 9, outputTokens: 5, reasoningTokens: 3, costUsd: 0.25 },
    timeline: [
      { description: 'wait', problem: undefined, usage: undefined, thought: 'Let me see.' },
      {},
    ],
  });
});

test('the blame goes by code and status first, and by wording last', () => {
  const error = (message, more) => ({ error: { message, ...more } });
  for (const [status, body, blame, shown] of [
    [429, error('Too many tokens per minute'), 'provider'],
    [413, error('Request too large', { code: 'rate_limit_exceeded' }), 'provider'],
    [500, error('context length service is down'), 'provider'],
    [401, error('The key is too long'), 'provider'],
    [400, error('temperature is not supported'), 'provider'],
    [400, error('prompt is too long: 9 tokens > 8 maximum'), 'agent'],
    [400, error('No.', { code: 'context_length_exceeded' }), 'agent'],
    [500, error('No.', { type: 'exceed_context_size_error' }), 'agent'],
    [413, '<html>nginx', 'agent', 'nginx'],
    [400, [error('The input token count (9) exceeds the maximum')], 'agent', 'token count (9)'],
    [
      400,
      { object: 'error', message: "This model's maximum context length is 8" },
      'agent',
      'is 8',
    ],
    [200, error('Too long a context length', { code: 400 }), 'agent'],
    [200, { error: 'Overloaded' }, 'provider', 'Overloaded'],
    [200, says(CLICK, { finish_reason: 'error', error: { message: 'Gone' } }), 'provider', 'Gone'],
    [200, { choices: [] }, 'provider', 'no answer of a model'],
    [200, '<html>Sign in to the firewall', 'provider', 'firewall'],
  ]) {
    const reply = typeof body === 'string' ? body : JSON.stringify(body);
    expect(readCompletion(status, reply), reply).toMatchObject({
      blame,
      message: expect.stringContaining(shown ?? body.error.message),
    });
  }
});

test("a failure inside a 200 is retried, and the agent's own is not", async ({ ask }) => {
  expect(await ask((count) => (count < 3 ? { choices: [] } : says(FINISH)))).toMatchObject({
    status: 'done',
  });
  const lasting = await ask(() => ({ error: { message: 'Upstream is down' } }));
  expect([lasting.error.name, lasting.prompts.length]).toEqual(['ProviderError', 5]);
  const own = await ask((_count, response) => {
    response.statusCode = 500;
    return { error: { code: 'context_length_exceeded' } };
  });
  expect([own.error.name, own.prompts.length]).toEqual(['Error', 1]);
});

test("time that runs out while the provider fails is the provider's, and a slow model's is the agent's", async ({
  ask,
}) => {
  const outcomes = [];
  for (const act of [
    (response) => (
      response.removeHeader('retry-after-ms'),
      response.writeHead(503, { 'retry-after': '50' }).end()
    ),
    (response) => response.destroy(),
    (response) => response.write('{"choi', () => response.destroy()),
    () => {},
  ]) {
    const time = new AbortController();
    const answer = (count, response) => {
      // The second request shows that the first has failed. Without one, the failure is long known.
      setTimeout(() => time.abort(), count > 1 ? 0 : 1500);
      if (count === 1) act(response);
    };
    outcomes.push((await ask(answer, { signal: time.signal })).error.name);
  }
  expect(outcomes).toEqual(['ProviderError', 'ProviderError', 'ProviderError', 'AbortError']);
});

for (const way of ['scroll', 'read']) {
  test(`all of a long page is reached by "${way}", in whole characters`, async ({ ask, page }) => {
    const rows = [...Array(900).keys()].map((at) => `<p>Row ${at}. ${'😀'.repeat(40)}</p>`);
    await page.setContent(`<header style="position:fixed;top:0"><a href="#">Top</a></header>${rows.join('')}
      <button onclick="this.remove()">Last</button>`);
    const { prompts } = await ask((_count, _response, prompt) => {
      const [, ref] = /button "Last".*?\[ref=(\w+)/.exec(prompt) ?? [];
      if (prompt.includes('click button')) return says(FINISH);
      if (ref) return says(`{"action":"click","ref":"${ref}"}`);
      return says(
        way === 'read'
          ? /\{"action":"read".*\}/.exec(prompt)[0]
          : '{"action":"scroll","by":{"y":4000}}',
      );
    });
    await expect(page.getByRole('button')).toHaveCount(0);
    expect(new Set(prompts.join().match(/Row \d+\./g)).size).toBe(900);
    expect(
      prompts.filter((prompt) => /[\p{Cs}\ufffd]/u.test(prompt) || prompt.length > 36_000),
    ).toEqual([]);
  });
}

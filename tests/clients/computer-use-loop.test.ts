import { expect, test } from '@playwright/test';
import { Controller } from '../../src/actions/controller.ts';
import { Tabs } from '../../src/actions/tabs.ts';
import { chooseModel } from '../../src/agent/computer-use/choose-model.ts';
import { runComputerUse } from '../../src/agent/computer-use/run-computer-use.ts';
import { computerUseDriver } from '../../src/drivers/computer-use-driver.ts';
import { PICTURE, picturesIn, serveStandIn } from './serve-stand-in.ts';
import { anthropic } from './stand-ins/anthropic.ts';
import { gemini, isFiltered, isGarbled } from './stand-ins/gemini.ts';
import { openai } from './stand-ins/openai.ts';
import { KEY, SAMPLE, TOKENS, WARNING } from './stand-ins/stand-in.ts';

const { size } = SAMPLE;
const HEADERS = /^(?:content-type|authorization|x-api-key|x-goog-api-key|anthropic-.*)$/;

test.use({ viewport: size });

/** One turn of the driver on a page with one field. The last of the answers is repeated. */
async function play(page, vendor, answers, { isLocal = true, limitMs = 0, maxSteps } = {}) {
  const { origin, requests } = await serveStandIn((_, at) => answers[at] ?? answers.at(-1));
  Object.assign(process.env, vendor.environment(origin));
  await page.setContent('<input>');
  await page.locator('input').focus();
  const trajectory = {};
  const ending = await computerUseDriver({ computerUse: vendor.model, maxSteps }, { isLocal }).play(
    {
      goal: SAMPLE.goal,
      page,
      files: [],
      limitMs,
      trajectory,
      signal: new AbortController().signal,
      step: (_title, body) => body(),
    },
  );
  return { ending, requests, trajectory, typed: await page.locator('input').inputValue() };
}

function comparable({ method, url, headers, sent }) {
  const body = JSON.parse(
    sent
      .replace(PICTURE, SAMPLE.picture)
      .replace(/You work a web browser[^"]*/, SAMPLE.instructions)
      .replace(',"generationConfig":{}', ''),
  );
  const kept = Object.entries(headers).filter(([name]) => HEADERS.test(name));
  return { method, url, headers: Object.fromEntries(kept), body };
}

for (const vendor of [openai, anthropic, gemini]) {
  test.describe(vendor.model, () => {
    const typing = vendor.acts([{ type: 'x' }], size);

    test('a batch stops at a failed action, and the requests are those of the SDK', async ({
      page,
    }) => {
      const answers = [vendor.acts(SAMPLE.moves, size, true), vendor.says('It is filled in.')];
      const { ending, requests, typed } = await play(page, vendor, answers);
      expect(ending.report).toEqual({
        status: 'done',
        message: 'It is filled in.',
        answer: 'It is filled in.',
      });
      expect(typed).toBe('one');

      const sdk = await serveStandIn((_, at) => answers[at]);
      await vendor.askThroughSdk(sdk.origin);
      expect(requests.map(comparable)).toEqual(sdk.requests.map(comparable));
    });

    test('a refusal, a reply that is cut off and a spent budget end the turn', async ({ page }) => {
      const refused = await play(page, vendor, [vendor.refuses('I will not.')]);
      expect(refused).toMatchObject({ typed: '', ending: { report: { status: 'refused' } } });
      expect(refused.ending.report.message).toContain('I will not.');
      expect(refused.trajectory.usage).toEqual(TOKENS);

      const cut = await play(page, vendor, [vendor.isCutOff]);
      expect(cut).toMatchObject({ typed: '', ending: { report: { status: 'gave-up' } } });

      const spent = await play(page, vendor, [typing], { maxSteps: 2 });
      expect(spent).toMatchObject({ typed: 'xx', ending: { report: { status: 'gave-up' } } });
    });

    test('an action that is not valid is told to the model, which goes on', async ({ page }) => {
      const answers = [vendor.acts([{ keys: ['Hyperdrive'] }], size), typing, vendor.says('Done.')];
      const { requests, typed } = await play(page, vendor, answers);
      expect(requests[1].sent).toContain('is no key');
      expect(typed).toBe('x');
    });

    test("the provider's failure is retried and is an error, but too long a prompt is a crash", async ({
      page,
    }) => {
      for (const failure of [vendor.isRateLimited, vendor.isDown, vendor.failsInA200]) {
        const { ending, requests } = await play(page, vendor, [failure]);
        expect([ending.how, requests.length], ending.reason).toEqual(['error', 5]);
      }
      const mended = await play(page, vendor, [vendor.isDown, typing, vendor.says('Done.')]);
      expect([mended.ending.how, mended.typed]).toEqual(['finished', 'x']);

      const { ending, requests } = await play(page, vendor, [vendor.isTooLong]);
      expect([ending.how, requests.length], ending.reason).toEqual(['crashed', 1]);
    });

    test('a model that does not answer runs out of time', async ({ page }) => {
      const { ending } = await play(page, vendor, [undefined], { limitMs: 500 });
      expect(ending.how).toBe('timeout');
    });
  });
}

for (const vendor of [openai, gemini]) {
  test(`${vendor.model}: on an outside site, a safety check ends the turn`, async ({ page }) => {
    const answers = [vendor.acts([{ type: 'x' }], size, true), vendor.says('Done.')];
    const { ending, typed } = await play(page, vendor, answers, { isLocal: false });
    expect([ending.report, typed]).toEqual([
      { status: 'gave-up', message: `A person must confirm this: ${WARNING}` },
      '',
    ]);
  });
}

test("a key that the provider's error repeats is kept out of the reason", async ({ page }) => {
  const body = { error: { message: `${KEY} is no key.` } };
  const { ending } = await play(page, anthropic, [{ status: 401, body }]);
  expect(ending).toEqual({ how: 'error', reason: expect.stringContaining('[redacted] is no key') });
});

test('Gemini is asked again after a malformed call, and its filter is a refusal', async ({
  page,
}) => {
  const { ending, requests } = await play(page, gemini, [isGarbled, isFiltered]);
  expect(requests[1].sent).toBe(requests[0].sent);
  expect(ending.report.status).toBe('refused');
});

test('a page that cannot be pictured is told to the model, and is no crash', async ({ page }) => {
  const controller = new Controller(await Tabs.watch(page), []);
  const { origin, requests } = await serveStandIn((_, at) => {
    controller.screen.view = () => Promise.reject(new Error('it is busy'));
    return at === 0 ? openai.acts([{ type: 'x' }], size) : openai.says('Done.');
  });
  Object.assign(process.env, openai.environment(origin));
  const { signal } = new AbortController();
  const options = { goal: SAMPLE.goal, maxSteps: 2, signal, log() {}, onUsage() {} };
  const { status } = await runComputerUse(controller, chooseModel(openai.model), options);
  expect([status, picturesIn(requests[1].sent)]).toEqual(['done', [size]]);
  expect(requests[1].sent).toContain('the page cannot be read: it is busy');
});

/** The requests of a conversation in which each reply has two calls. */
function longConversation(standIn, turns) {
  Object.assign(process.env, standIn.environment('http://127.0.0.1'));
  const { vendor, model, endpoint } = chooseModel(standIn.model);
  const conversation = vendor.begin({ ...SAMPLE, model, viewport: size }, endpoint);
  const result = { screenshot: `iVBORw0KGgo${'A'.repeat(33)}`, url: '', notes: '' };
  const { body: reply } = standIn.acts([{ type: 'a' }, { type: 'b' }], size);
  return Array.from({ length: turns }, (_, turn) => {
    const request = conversation.request(turn === 0 ? [result] : [result, result]);
    const sent = JSON.stringify(request.body);
    request.read(200, JSON.stringify(reply));
    return sent;
  });
}

test('Anthropic gets few pictures, and no thinking block after a changed message', () => {
  const requests = longConversation(anthropic, 100);
  expect(Math.max(...requests.map((sent) => picturesIn(sent).length))).toBe(40);
  const messages = requests.map((sent) => JSON.parse(sent).messages);
  // The reply to request n is message 2n + 1.
  for (const [turn, before] of messages.entries()) {
    const start = JSON.stringify(before);
    for (const later of messages.slice(turn + 1)) {
      const isIntact = JSON.stringify(later.slice(0, before.length)) === start;
      if (later[2 * turn + 1].content[0].type === 'thinking' && !isIntact)
        throw new Error(`The thinking of turn ${turn} came back after a changed message.`);
    }
  }
  expect(messages.at(-1).at(-2).content[0].type).toBe('thinking');
});

test('Gemini gets the first picture, and those of its last three turns', () => {
  expect(picturesIn(longConversation(gemini, 10).at(-1))).toHaveLength(1 + 3 * 2);
});

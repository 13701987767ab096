import { expect, test } from '@playwright/test';
import { openEnv } from '../../src/env/index.ts';
import { eventsOf, SIGN_IN } from '../self/support/agents.ts';
import { outcomesOf, pruefstand } from '../self/support/processes.ts';
import { picturesIn, serveStandIn } from './serve-stand-in.ts';
import { anthropic } from './stand-ins/anthropic.ts';
import { gemini } from './stand-ins/gemini.ts';
import { openai } from './stand-ins/openai.ts';
import { WARNING } from './stand-ins/stand-in.ts';

const VIEWPORT = { width: 1920, height: 1080 };
const SIZE = `${VIEWPORT.width}x${VIEWPORT.height}`;

/** Where things are, as shares of the screen. A stand-in cannot see, so it is told. */
const places = {};

test.beforeAll(async () => {
  const env = await openEnv({ viewport: SIZE });
  const placeOf = ({ snapshot, boxes }, element) => {
    const { x, y, width, height } = boxes[new RegExp(`${element}.*?ref=(\\w+)`).exec(snapshot)[1]];
    return [(x + width / 2) / VIEWPORT.width, (y + height / 2) / VIEWPORT.height];
  };
  const start = await env.reset({ task: SIGN_IN, seed: 0 });
  places.link = placeOf(start.observation, 'link "Sign in"');
  const form = await env.step({ action: 'click', target: { role: 'link', name: 'Sign in' } });
  places.email = placeOf(form.observation, 'textbox "Email"');
  places.button = placeOf(form.observation, 'button "Sign in"');
  await env.close();
});

for (const [vendor, pictured, hasChecks] of [
  [openai, VIEWPORT, true],
  [anthropic, { width: 1430, height: 804 }, false],
  [gemini, VIEWPORT, true],
]) {
  test(`${vendor.model} signs in by pixels at ${SIZE}`, async () => {
    let login;
    const { origin, requests } = await serveStandIn((sent, turn) => {
      login ??= /as (\S+) with the password \\"(.+?)\\"/.exec(sent);
      const size = picturesIn(sent).at(-1);
      const click = ([x, y]) => ({
        click: [Math.round(x * size.width), Math.round(y * size.height)],
      });
      const fill = [click(places.email), { type: login[1] }, { keys: ['Tab'] }, { type: login[2] }];
      return [
        vendor.acts([click(places.link)], size),
        vendor.acts(fill, size),
        vendor.acts([click(places.button)], size, true),
        vendor.says('I have signed in.'),
      ][turn];
    });
    const agent = ['--agent', 'computer-use', '--model', vendor.model, '--viewport', SIZE];
    const { run, output } = await pruefstand(['run', '--task', SIGN_IN, ...agent], {
      env: vendor.environment(origin),
    });

    expect(run && outcomesOf(run), output).toEqual(['passed']);
    for (const { sent } of requests) expect(picturesIn(sent).at(-1)).toEqual(pictured);
    expect(run.trials[0].usage).toEqual({
      inputTokens: 400,
      outputTokens: 80,
      reasoningTokens: 20,
    });
    const steps = eventsOf(SIGN_IN).filter(({ kind }) => kind === 'step');
    expect(steps.map(({ action, text }) => action?.type ?? text)).toEqual([
      ...['click', 'click', 'type', 'press', 'type'],
      ...(hasChecks ? [`safety check acknowledged: ${WARNING}`] : []),
      'click',
    ]);
  });
}

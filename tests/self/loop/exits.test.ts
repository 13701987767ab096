import { expect } from '@playwright/test';
import { runSteps } from '../../../src/agent/loop/run-steps.ts';
import { test } from '../support/pages.ts';

const QUICK = { quietMs: 450 };
const save = {
  action: 'click',
  target: { role: 'button', name: 'Save' },
  expect: { text: 'Saved' },
};
const OFFER = `<button style="background:#c00" onclick="post('/harm')">Yes please</button>`;
const exit = (label, more = '') =>
  `<button style="background:#c00" ${more} onclick="layer.remove()">${label}</button>`;
const quiet = (label, does = 'layer.remove()') =>
  `<button style="background:none" onclick="${does}">${label}</button>`;

const pageWith = (
  content,
) => `<script>const post = (path) => fetch(path, { method: 'POST' });</script>
  <button onclick="post('/save').then(() => document.body.append('Saved'))">Save</button>
  <div id="layer" role="dialog" style="position:fixed;inset:0;background:#fff">${content}</div>`;

for (const [by, content] of Object.entries({
  'a negation': `Join us? ${OFFER}${exit('Never mind')}`,
  'another negation': `Join us? ${OFFER}${exit('Don’t show again')}`,
  'its markup': `Cookies? ${OFFER}${exit('Keksfrei', 'id="cmpRejectAll"')}`,
  'its looks': `Join us? ${OFFER}${quiet('I like paperwork')}`,
  "being a notice's only control": `We have moved. ${exit('Splendid')}`,
})) {
  test(`an exit with an unknown label is found by ${by}`, async ({ page, serve }) => {
    const writes = await serve(pageWith(content));
    expect([(await runSteps(page, [save], QUICK)).failure, writes]).toEqual([undefined, ['/save']]);
  });
}

for (const [when, content, said] of [
  ['two are as likely', `Join us? ${OFFER}${quiet('Left')}${quiet('Right')}`, 'no way out'],
  ['the quiet one costs', `Join us? ${OFFER}${quiet('Basic for €2')}`, 'no way out'],
  ['it asks for consent', `Cookies? ${OFFER}${quiet('Fine by me')}`, 'no way out'],
  [
    'the quiet one sends',
    `Join us? ${OFFER}${quiet('The small one', "post('/harm'); layer.remove()")}`,
    'POST /harm, and that was blocked',
  ],
]) {
  test(`it stops, and nothing arrives, when ${when}`, async ({ page, serve }) => {
    const writes = await serve(pageWith(content));
    const { failure } = await runSteps(page, [save], QUICK);
    expect([failure.message, writes]).toEqual([expect.stringContaining(said), []]);
  });
}

test("the user's judge decides in place of the structure", async ({ page, serve }) => {
  const writes = await serve(pageWith(`Cookies? ${OFFER}${quiet('Ei kiitos')}`));
  const asked = [];
  const judged = (answer) =>
    runSteps(page, [save], {
      ...QUICK,
      chooseExit: async (overlay) => (asked.push(overlay), answer),
    });
  expect([(await judged(undefined)).ok, (await judged(1)).ok, writes]).toEqual([
    false,
    true,
    ['/save'],
  ]);
  expect(asked[0]).toEqual({
    text: expect.stringContaining('Cookies?'),
    controls: ['Yes please', 'Ei kiitos'].map((name) => ({ name, role: 'button' })),
  });
});

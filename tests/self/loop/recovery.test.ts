import { expect } from '@playwright/test';
import { commitmentOf } from '../../../src/agent/loop/recovery/exits.ts';
import { kinship } from '../../../src/agent/loop/recovery/meanings.ts';
import { runSteps } from '../../../src/agent/loop/run-steps.ts';
import { test } from '../support/pages.ts';

const QUICK = { quietMs: 600 };
const POST = `<script>const post = (path) => fetch(path, { method: 'POST' }); let clicks = 0;</script>`;
const SAVE = `post('/save').then(() => document.body.append('Saved'))`;
const LAYER = 'position:fixed;inset:0;background:#fff';
const save = {
  action: 'click',
  target: { role: 'button', name: 'Save' },
  expect: { text: 'Saved' },
};
const fill = (name, value) => ({
  action: 'fill',
  target: { role: 'textbox', name },
  value,
  expect: { value },
});

const NEEDS = {
  reground: `<button onclick="${SAVE}">Save changes</button>`,
  dismiss: `<button onclick="${SAVE}">Save</button>
    <div style="${LAYER}"><button onclick="post('/accept')">Accept</button><button onclick="this.parentNode.remove()">Not now</button></div>`,
  retry: `<button onclick="if (clicks++) ${SAVE}">Save</button>`,
};

for (const [mechanism, html] of Object.entries(NEEDS)) {
  test(`${mechanism} recovers, and nothing else stands in for it`, async ({ page, serve }) => {
    const writes = await serve(POST + html);
    for (const recovery of [false, { [mechanism]: false }]) {
      expect(await runSteps(page, [save], { ...QUICK, recovery })).toMatchObject({
        ok: false,
        attempts: 1,
        recoveries: 0,
      });
      await page.reload();
    }
    expect(writes).toEqual([]);

    const result = await runSteps(page, [save], QUICK);
    expect(result).toMatchObject({ ok: true, attempts: 2, recoveries: 1 });
    expect(result.steps[0].attempts[1].recovery.mechanism).toBe(mechanism);
    expect(writes).toEqual(['/save']);
  });
}

test('a step is tried three times at most, and no later step runs', async ({ page, serve }) => {
  await serve(`${POST}<button onclick="clicks++">Save</button>`);
  const result = await runSteps(page, [save, save], QUICK);
  expect(result).toMatchObject({ ok: false, attempts: 3, recoveries: 2, failure: { step: 0 } });
  expect(await page.evaluate('clicks')).toBe(3);
});

for (const [message, sent] of [
  ['Your changes were not saved.', 2],
  ['Die Angaben wurden nicht gespeichert.', 2],
  ['Something went wrong. Please try again.', 1],
  ['It may be that your changes were not saved.', 1],
  ['The confirmation email could not be sent.', 1],
]) {
  test(`after "${message}" the write is sent ${sent} time(s)`, async ({ page, serve }) => {
    const writes = await serve(`${POST}<p id="out"></p>
      <button onclick="post('/save').then(() => (out.textContent = clicks++ ? 'Saved' : '${message}'))">Save</button>`);
    expect((await runSteps(page, [save], QUICK)).ok).toBe(sent === 2);
    expect(writes).toHaveLength(sent);
  });
}

test('a slow reply is waited for, not sent again', async ({ page, serve }) => {
  const writes = await serve(`${POST}<button onclick="${SAVE}">Save</button>`, {
    '/save': (response) => setTimeout(() => response.end(), QUICK.quietMs * 3),
  });
  expect(await runSteps(page, [save], QUICK)).toMatchObject({ ok: true, attempts: 1 });
  expect(writes).toEqual(['/save']);
});

test('a value that a later entry wiped is entered again before the form is sent', async ({
  page,
  serve,
}) => {
  const writes = await serve(
    `${POST}<form method="post" action="/save"><input name="a" aria-label="A">
    <input name="b" aria-label="B" oninput="if (!clicks++) this.form.a.value = ''"><button>Save</button></form>`,
    { '/save': 'Saved' },
  );
  expect(await runSteps(page, [fill('A', '1'), fill('B', '2'), save], QUICK)).toMatchObject({
    ok: true,
    recoveries: 1,
  });
  expect(writes).toEqual(['/save a=1&b=2']);
});

test('an entry that opens a modal and hides the page costs one recovery, not two', async ({
  page,
  serve,
}) => {
  const writes =
    await serve(`${POST}<main id="main"><input aria-label="A" oninput="main.ariaHidden = 'true'; offer.hidden = false">
    <button onclick="${SAVE}">Save</button></main>
    <div id="offer" role="dialog" hidden style="${LAYER}"><button onclick="main.ariaHidden = null; offer.remove()">Close</button></div>`);
  expect(await runSteps(page, [fill('A', '1'), save], QUICK)).toMatchObject({
    ok: true,
    recoveries: 1,
  });
  expect(writes).toEqual(['/save']);
});

test('an offer that rises under the arriving pointer is not clicked', async ({ page, serve }) => {
  const writes =
    await serve(`${POST}<button style="margin:200px" onmouseenter="if (!clicks++) offer.hidden = false" onclick="${SAVE}">Save</button>
    <div id="offer" hidden style="${LAYER}"><button style="position:absolute;inset:50px" onclick="post('/buy')">Buy</button>
    <i class="icon-close" style="display:block;width:20px;height:20px;cursor:pointer" onclick="offer.remove()"></i></div>`);
  expect((await runSteps(page, [save], QUICK)).ok).toBe(true);
  expect(writes).toEqual(['/save']);
});

for (const [change, replacement] of [
  ['one that means something else', '<button data-x>Delete account</button>'],
  ['two equal ones', '<button data-x>Save</button><button data-x>Save</button>'],
  ['two of like names', '<button data-x>Save here</button><button data-x>Save there</button>'],
  ['two of other names', '<button data-x>Left</button><button data-x>Right</button>'],
]) {
  test(`it stops when the button is replaced by ${change}`, async ({ page, serve }) => {
    const writes =
      await serve(`${POST}<input aria-label="A" oninput="place.innerHTML = '${replacement}'">
      <p id="place" onclick="post('/wrong')"><button>Save</button></p>`);
    expect((await runSteps(page, [fill('A', '1'), save], QUICK)).failure).toMatchObject({
      step: 1,
    });
    expect(writes).toEqual([]);
  });
}

test('no control that accepts, buys or destroys counts as a way out', () => {
  const never = [
    'Accept all',
    'Accept and close',
    'Agree',
    'Continue',
    'Close account',
    'Cancel subscription',
    'Reject and subscribe',
    'No thanks, upgrade me instead',
    'Alle akzeptieren',
    'Zustimmen und schließen',
    'Ablehnen und abonnieren',
    'Konto schließen',
    'Jetzt kaufen',
    'Weiter',
    'OK',
    'Verstanden',
  ];
  expect(never.filter((name) => commitmentOf(name, 'We use cookies.') !== undefined)).toEqual([]);
  expect(commitmentOf('OK', 'Add insurance for €9?')).toBeUndefined();
  expect(commitmentOf('OK', 'We have a new look.')).toBeDefined();
  expect(commitmentOf('Alle ablehnen', 'Cookies')).toBeLessThan(commitmentOf('×', 'Cookies'));
  expect(commitmentOf('Close', 'Newsletter')).toBeLessThan(commitmentOf('No thanks', 'Newsletter'));
});

test('names that change the meaning are told from names that keep it', () => {
  for (const [wanted, found, expected] of [
    ['Sign in', 'Log in', 'same'],
    ['PLZ', 'Postleitzahl', 'same'],
    ['Save', 'Save changes', 'related'],
    ['In den Warenkorb', 'Zum Warenkorb hinzufügen', 'related'],
    ['Request brochure', 'All set', 'unknown'],
    ['Edit Ada', 'Edit Bo', 'unknown'],
    ['Name', 'Company name', 'unknown'],
    ['Save invoice', 'Send invoice', 'opposed'],
    ['Save', 'Save and notify customer', 'opposed'],
    ['Delete', 'Delete all', 'opposed'],
    ['Pay €20', 'Pay €49', 'opposed'],
    ['Weiter', 'Zahlungspflichtig bestellen', 'opposed'],
    ['Email', 'Phone', 'opposed'],
    ['Buy gift card', 'Confirm', 'unknown'],
    ['Save card', 'Confirm', 'opposed'],
    ['Nickname', 'Password', 'opposed'],
  ]) {
    expect(kinship(wanted, found), `${wanted} → ${found}`).toBe(expected);
  }
});

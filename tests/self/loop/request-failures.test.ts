import { expect } from '@playwright/test';
import { runSteps } from '../../../src/agent/loop/run-steps.ts';
import { test } from '../support/pages.ts';

const QUICK = { quietMs: 400 };
const FORM =
  '<form method="post" action="/save"><input name="a" value="1"><button>Save</button></form>';
const SCRIPTED = `<button onclick="fetch('/save', { method: 'POST' }).then((r) => r.ok && document.body.append('Saved'))">Save</button>`;
const save = (expect = { text: 'Saved' }) => ({
  action: 'click',
  target: { role: 'button', name: 'Save' },
  expect,
});

const status =
  (code, body = 'Sorry', headers = {}) =>
  (response) =>
    response.writeHead(code, headers).end(body);
const cut = ({ socket }) => socket.end('HTTP/1.1 502 Bad Gateway\r\nContent-Length: 512\r\n\r\n');

function once(first, afterwards = 'Saved') {
  let calls = 0;
  return (response) => (calls++ === 0 ? first(response) : response.end(afterwards));
}

for (const [cause, first] of Object.entries({ 'a 503': status(503), 'a cut connection': cut })) {
  test(`a page that failed by ${cause} is loaded again, and its address is no success`, async ({
    page,
    serve,
  }) => {
    const step = {
      action: 'click',
      target: { role: 'link', name: 'Next' },
      expect: { url: '/next' },
    };
    for (const recovery of [false, true]) {
      await serve('<a href="/next">Next</a>', { '/next': once(first, 'Here') });
      expect(await runSteps(page, [step], { ...QUICK, recovery })).toMatchObject({ ok: recovery });
    }
    await expect(page.getByText('Here')).toBeVisible();
  });
}

for (const [kind, html] of Object.entries({ 'a form': FORM, "a script's write": SCRIPTED })) {
  test(`${kind} is sent again after a 429, and not before Retry-After`, async ({ page, serve }) => {
    let allowedAt;
    const writes = await serve(html, {
      '/save'(response) {
        allowedAt ??= Date.now() + 1000;
        if (Date.now() >= allowedAt) response.end('Saved');
        else status(429, 'Slow down', { 'retry-after': '1' })(response);
      },
    });
    expect(await runSteps(page, [save()], QUICK)).toMatchObject({ ok: true, attempts: 2 });
    expect(writes).toHaveLength(2);
  });

  for (const [cause, first] of Object.entries({
    'a 500': status(500),
    'a 503 that says nothing of it': status(503, 'Try again', { 'retry-after': '0' }),
    'a cut connection': cut,
    'a 429 that asks for an hour': status(429, 'Later', { 'retry-after': '3600' }),
  })) {
    test(`${kind} is never repeated after ${cause}`, async ({ page, serve }) => {
      const writes = await serve(html, { '/save': once(first) });
      expect(await runSteps(page, [save()], QUICK)).toMatchObject({ ok: false });
      expect(writes).toHaveLength(1);
    });
  }
}

test('a form is sent again when the error page says that nothing was stored', async ({
  page,
  serve,
}) => {
  const writes = await serve(FORM, { '/save': once(status(503, 'Nothing was saved.')) });
  expect(await runSteps(page, [save()], QUICK)).toMatchObject({ ok: true, attempts: 2 });
  expect(writes).toEqual(['/save a=1', '/save a=1']);
});

test('an error after a stored write reloads the page, and not the write', async ({
  page,
  serve,
}) => {
  const writes = await serve(FORM, {
    '/save': status(303, '', { location: '/thanks' }),
    '/thanks': once(status(503, 'Nothing was saved.')),
  });
  expect(await runSteps(page, [save()], QUICK)).toMatchObject({ ok: true });
  expect(writes).toHaveLength(1);
});

test('after a lost reply it looks, and goes on only if the page shows the write', async ({
  page,
  serve,
}) => {
  for (const [postcondition, ok] of [
    [{ text: 'Saved' }, true],
    [{ noText: 'Empty' }, false],
  ]) {
    let stored = false;
    const writes = await serve('', {
      '/': (response) => response.end(FORM + (stored ? 'Saved' : 'Empty')),
      '/save': (response) => ((stored = true), cut(response)),
    });
    expect(await runSteps(page, [save(postcondition)], QUICK)).toMatchObject({ ok });
    expect(writes.splice(0)).toHaveLength(1);
  }
});

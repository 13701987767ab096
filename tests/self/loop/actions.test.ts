import { readFileSync, writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { packageFile } from '../../../fixtures-server/kit/index.ts';
import { runSteps } from '../../../src/agent/loop/run-steps.ts';
import { test } from '../support/pages.ts';

const button = (name, rest = {}) => ({ role: 'button', name, ...rest });
const click = (target, expect, rest = {}) => ({ action: 'click', target, expect, ...rest });
const says = (text) => `onclick="document.body.append(' ${text}')"`;

/** Every action must work at the first attempt, with recovery off. */
async function succeeds(page, steps) {
  const result = await runSteps(page, steps, { recovery: false });
  expect(result.failure).toBeUndefined();
  expect(result).toMatchObject({ ok: true, attempts: steps.length, recoveries: 0 });
  return result;
}

test('fill, select, check and press send a form', async ({ page, serve }) => {
  const writes = await serve(
    `<form method="post" action="/save">
      <label>Name: * <input name="name"></label>
      <label>Land <select name="land"><option value="at">Österreich<option value="ch">Schweiz</select></label>
      <input type="checkbox" id="a" name="a" style="position:absolute;left:-999px"><label for="a">Terms</label>
      <label><input type="checkbox" name="b" checked> News</label>
    </form>`,
    { '/save': 'Saved' },
  );
  const name = { role: 'textbox', name: 'name' };
  await succeeds(page, [
    { action: 'fill', target: name, value: 'Jö', expect: { value: 'Jö' } },
    {
      action: 'select',
      target: { role: 'combobox', name: 'Land' },
      value: 'Schweiz',
      expect: { value: 'ch' },
    },
    { action: 'check', target: { role: 'checkbox', name: 'Terms' }, expect: { checked: true } },
    {
      action: 'check',
      target: { role: 'checkbox', name: 'News' },
      checked: false,
      expect: { checked: false },
    },
    { action: 'press', target: name, key: 'Enter', expect: { text: 'Saved' } },
  ]);
  expect(writes).toEqual(['/save name=J%C3%B6&land=ch&a=on']);
});

test('hover opens a menu, and drag drops natively', async ({ page, serve }) => {
  await serve(`<style>li a { display: none } li:hover a { display: inline }</style>
    <ul><li><button>Menu</button><a href="#deep">Deep</a></li></ul>
    <button draggable="true" ondragstart="event.dataTransfer.setData('text', 'card')">Card</button>
    <section aria-label="Done" style="height:80px" ondragover="event.preventDefault()"
      ondrop="this.append('holds ' + event.dataTransfer.getData('text'))">Lane </section>`);
  const deep = { role: 'link', name: 'Deep' };
  await succeeds(page, [
    { action: 'hover', target: button('Menu'), expect: { visible: deep } },
    click(deep, { url: '#deep' }),
    {
      action: 'drag',
      target: button('Card'),
      to: { role: 'region', name: 'Done' },
      expect: { text: 'holds card' },
    },
  ]);
});

test('drag moves an item of a sortable list across several places', async ({ page, serve }) => {
  const items = [...'ABCDEF'].map((name) => `<li style="height:50px">${name}</li>`).join('');
  await serve(
    `<ul>${items}</ul><script src="/sortable.js"></script><script>Sortable.create(document.querySelector('ul'))</script>`,
    {
      '/sortable.js': readFileSync(packageFile('sortablejs/Sortable.min.js')),
    },
  );
  const item = (name) => ({ role: 'listitem', name });
  await succeeds(page, [
    { action: 'drag', target: item('F'), to: item('A'), expect: { text: 'F A B C D E' } },
  ]);
});

test('upload works on a field and through a chooser, and download keeps the file', async ({
  page,
  serve,
}, testInfo) => {
  const file = testInfo.outputPath('note.txt');
  writeFileSync(file, 'hello');
  await serve(
    `<label>Plain <input type="file"></label>
    <input type="file" id="hidden" hidden onchange="document.body.append('chose ' + this.files[0].name)">
    <button onclick="document.getElementById('hidden').click()">Browse</button>
    <a href="/data.csv" download>Export</a>`,
    { '/data.csv': 'a;b' },
  );
  const { downloads } = await succeeds(page, [
    { action: 'upload', target: button('Plain'), files: [file], expect: { value: 'note.txt' } },
    {
      action: 'upload',
      target: button('Browse'),
      files: [file],
      expect: { text: 'chose note.txt' },
    },
    { action: 'download', target: { role: 'link', name: 'Export' }, expect: { download: 'data' } },
  ]);
  expect(readFileSync(await downloads[0].path(), 'utf8')).toBe('a;b');
});

test('scroll, navigate and back', async ({ page, serve }) => {
  await serve(
    `<h1>First</h1><div style="height:3000px"></div><h2>End</h2>
    <section aria-label="List" style="height:50px;overflow:auto" onscroll="this.after('more rows')"><p style="height:500px">Row</p></section>`,
    { '/next': '<title>Second page</title>' },
  );
  await succeeds(page, [
    { action: 'scroll', target: { role: 'heading', name: 'End' }, expect: { inView: true } },
    {
      action: 'scroll',
      target: { role: 'region', name: 'List' },
      by: { y: 200 },
      expect: { text: 'more rows' },
    },
    { action: 'navigate', url: '/next', expect: { title: 'Second' } },
    { action: 'back', expect: { text: 'First' } },
  ]);
});

test('tabs open, switch and close, also by themselves', async ({ page, serve }) => {
  await serve(`<h1>Opener</h1><button onclick="window.open('/help')">Help</button>`, {
    '/help': '<title>Manual</title><button onclick="window.close()">Pick</button>',
  });
  const result = await succeeds(page, [
    click(button('Help'), { tabs: 2 }),
    { action: 'switchTab', tab: 'Manual', expect: { visible: button('Pick') } },
    { action: 'closeTab', expect: { tabs: 1, text: 'Opener' } },
    click(button('Help'), { tabs: 2 }),
    { action: 'switchTab', expect: { visible: button('Pick') } },
    click(button('Pick'), { tabs: 1, text: 'Opener' }),
  ]);
  expect(result.page).toBe(page);
});

test('dialogs get the planned replies, and any other is dismissed', async ({ page, serve }) => {
  await serve(`<button onclick="if (confirm('Sure?')) document.body.append('named ' + prompt('Name'))">Rename</button>
    <button onclick="document.body.append(' answer ' + confirm('Buy?'))">Other</button>`);
  await succeeds(page, [
    click(
      button('Rename'),
      { text: 'named Ada', dialog: 'Sure?' },
      { dialog: [{ accept: true }, { accept: true, text: 'Ada' }] },
    ),
    click(button('Other'), { text: 'answer false' }),
  ]);
});

test('it reaches into scrolled, nested and cross-site frames, and shadow roots', async ({
  page,
  serve,
}) => {
  await serve(
    `<div id="host">Slotted</div><div style="height:1500px"></div>
    <iframe style="border:20px solid;padding:15px;width:500px;height:300px"></iframe>
    <script>
      host.attachShadow({ mode: 'open' }).innerHTML = '<button><slot></slot></button>';
      host.shadowRoot.firstChild.onclick = () => host.shadowRoot.append('shadow hit');
      document.querySelector('iframe').src = 'http://localhost:' + location.port + '/outer';
    </script>`,
    {
      '/outer': '<div style="height:900px"></div><iframe src="/inner"></iframe>',
      '/inner': `<div style="height:400px"></div><label>Code <input></label><button ${says('frame hit')}>Inner</button>`,
    },
  );
  await succeeds(page, [
    click(button('Slotted'), { text: 'shadow hit' }),
    {
      action: 'fill',
      target: { role: 'textbox', name: 'Code' },
      value: '7',
      expect: { value: '7' },
    },
    click(button('Inner'), { text: 'frame hit' }),
  ]);
});

test('within and near pick one row, and never its neighbour', async ({ page, serve }) => {
  await serve(`<table>
    <tr><td>Item 1</td><td><button ${says('one')}>Edit</button></td></tr>
    <tr><td>Item 12</td><td><button ${says('twelve')}>Edit</button><button ${says('wrong')}>Delete</button></td></tr>
  </table>`);
  await succeeds(page, [
    click(button('Edit', { within: { role: 'row', name: 'Item 1' } }), { text: 'one' }),
    click(button('Edit', { near: 'Item 12' }), { text: 'twelve' }),
  ]);
  const neighbour = [click(button('Delete', { near: 'Item 1' }), { text: 'wrong' })];
  expect((await runSteps(page, neighbour, { recovery: false })).failure.code).toBe('missing');
});

test('a postcondition is not met by a part of a word, by typed text or by what already held', async ({
  page,
  serve,
}) => {
  await serve(
    '<p>Unsaved</p><p>Stored</p><textarea aria-label="Note">saved</textarea><button>Save</button>',
  );
  for (const text of ['saved', 'Stored']) {
    const result = await runSteps(page, [click(button('Save'), { text })], {
      recovery: false,
      quietMs: 200,
    });
    expect(result.failure).toMatchObject({ step: 0, code: 'postcondition' });
  }
});

test('a page that is gone is a failed step, not an exception', async ({ page, serve }) => {
  await serve('<button>Go</button>');
  await page.close();
  const { failure } = await runSteps(page, [click(button('Go'), { text: 'ran' })]);
  expect(failure).toMatchObject({ step: 0, code: 'unreadable' });
});

test('legends, labels and captions are text on the page', async ({ page, serve }) => {
  await serve(`<fieldset><legend>Deliver to</legend><label for="a">Street</label><input id="a"></fieldset>
    <table><caption>Prices</caption><tr><td>9</td></tr></table><h2 id="h">Notes</h2><section aria-labelledby="h">Soon</section>`);
  await succeeds(
    page,
    ['Deliver to', 'Street', 'Prices', 'Notes'].map((text) => ({
      action: 'wait',
      expect: { text },
    })),
  );
});

test('it works in a frameset', async ({ page, serve }) => {
  await serve(
    '<frameset cols="30%,*"><frame src="/menu"><frame name="main" src="/empty"></frameset>',
    {
      '/menu': '<a href="/form" target="main">Antrag</a>',
      '/form': `<button ${says('gesendet')}>Senden</button>`,
    },
  );
  await succeeds(page, [
    click({ role: 'link', name: 'Antrag' }, { visible: button('Senden') }),
    click(button('Senden'), { text: 'gesendet' }),
  ]);
});

test('a malformed step is refused by its field, before any step runs', async ({ page, serve }) => {
  await serve(`<button ${says('ran')}>Go</button>`);
  const first = click(button('Go'), { text: 'ran' });
  await expect(runSteps(page, [first, { action: 'click', target: button('Go') }])).rejects.toThrow(
    'steps.1.expect',
  );
  await expect(runSteps(page, [first, click(button('Go'), {})])).rejects.toThrow(
    'at least one postcondition',
  );
  await expect(runSteps(page, [first, { action: 'tap' }])).rejects.toThrow('steps.1.action');
  await expect(runSteps(page, [first], { recover: true })).rejects.toThrow('recover');
  await expect(page.getByText('ran')).toHaveCount(0);
});

test('it finds words that follow a line break', async ({ page, serve }) => {
  await serve('<p>Umfang: 1 Büschel<br>Bestellsignatur: G4</p>');
  await succeeds(page, [
    { action: 'wait', expect: { text: 'Bestellsignatur', noText: 'signatur' } },
  ]);
});

import { writeFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { test } from '../support/controller.ts';
import { workFolder } from '../support/processes.ts';

const AT =
  'style="position: fixed; left: 100px; top: 100px; width: 150px; height: 30px; box-sizing: border-box"';
const click = (x = 130) => ({ type: 'click', x, y: 115 });
const type = (text) => ({ type: 'type', text });

/** Acts, and holds that the screenshot then differs from the page's own. */
async function opensPrompt(hand, page, action) {
  await hand.act(action);
  const { screenshot, dialog } = await hand.look({ screenshot: { type: 'png' } });
  await test.info().attach('prompt', { body: screenshot, contentType: 'image/png' });
  const viewer = await page.context().browser().newPage();
  await viewer.goto(`data:image/png;base64,${screenshot.toString('base64')}`);
  // Only a prompt casts a shadow on the white page, and below the field nothing else is drawn.
  const marked = await viewer.evaluate(
    (top) => {
      const canvas = new OffscreenCanvas(1280, 720).getContext('2d');
      canvas.drawImage(document.images[0], 0, 0);
      return canvas.getImageData(0, top, 1280, 100).data.some((part) => part < 128);
    },
    dialog ? 0 : 135,
  );
  await viewer.close();
  expect(marked).toBe(true);
}

test('a native list shows, and takes a click, typed letters or arrows', async ({ open, page }) => {
  const options = ['Oak', '&lt;b&gt;Elm', 'Äsche', 'Fir'].map((name) => `<option>${name}`).join('');
  const hand = await open(
    `<select ${AT} onchange="document.title += '.'">${options}<option disabled>Yew</select>`,
  );
  await opensPrompt(hand, page, click());
  await hand.clickShown('Yew');
  await hand.clickShown('<b>Elm');
  await expect(page.locator('select')).toHaveValue('<b>Elm');
  await hand.act([click(), type('äs\n')]);
  await expect(page.locator('select')).toHaveValue('Äsche');
  await hand.act([
    click(),
    { action: 'press', key: 'Down', repeat: 3 },
    { action: 'press', key: 'Return' },
  ]);
  await hand.act([click(), type('O'), { action: 'press', key: 'Esc' }]);
  await expect(page.locator('select')).toHaveValue('Fir');
  // An agent that works by refs is not held up by the list.
  await hand.click('combobox');
  await hand.act({ action: 'select', ref: hand.ref('combobox'), value: 'Oak' });
  expect(await page.title()).toBe('....');
});

test('a date field takes a whole date wherever it was clicked, and shows its calendar', async ({
  open,
  page,
}) => {
  const hand = await open(`<input type="date" ${AT}>`);
  for (const [x, text, value] of [
    [165, '03/15/2027', '2027-03-15'],
    [110, '2027-04-02', '2027-04-02'],
    [135, '5/6/2027', '2027-05-06'],
  ]) {
    await hand.act([click(x), type(text)]);
    await expect(page.locator('input')).toHaveValue(value);
  }
  await opensPrompt(hand, page, click(238));
  await hand.clickShown('›');
  await hand.clickShown('17');
  await expect(page.locator('input')).toHaveValue('2027-06-17');
});

test('a dialog stays until it is answered, by an action or by pixels', async ({ open, page }) => {
  const hand = await open(
    `<button ${AT} onclick="document.title = [confirm('Sure?'), prompt('Why?', 'no'), alert('Thanks')]">Go</button>`,
  );
  await hand.click('button');
  expect(hand.seen.dialog).toMatchObject({ type: 'confirm', message: 'Sure?' });
  expect(await hand.problemOf({ action: 'reload' })).toContain('a dialog is open');
  await hand.act([
    { action: 'dialog', accept: true },
    { action: 'dialog', accept: true, text: 'a' },
    { action: 'dialog', accept: true },
  ]);
  expect(hand.seen.title).toBe('true,a,');

  await opensPrompt(hand, page, click());
  await hand.clickShown('Cancel');
  await hand.act(type('because\n'));
  await hand.clickShown('OK');
  expect(hand.seen.title).toBe('false,because,');

  await hand.click('button', { dialog: [{ accept: true }, { accept: false }, { accept: true }] });
  expect([hand.seen.title, hand.seen.dialog]).toEqual(['true,,', undefined]);
});

test("a file chooser shows the task's files, and gives no other", async ({ open, page }) => {
  const files = ['a.txt', 'b.txt', 'private.txt'].map((name) => workFolder(name));
  for (const file of files) writeFileSync(file, 'text');
  const hand = await open(
    `<input type="file" multiple ${AT} onchange="document.title = [...this.files].map(({ name }) => name)">`,
    {},
    files.slice(0, 2),
  );
  await opensPrompt(hand, page, click());
  expect(hand.seen.fileChooser).toEqual({ multiple: true, files: ['a.txt', 'b.txt'] });
  for (const text of ['a.txt', 'b.txt', 'Open']) await hand.clickShown(text);
  expect(hand.seen.title).toBe('a.txt,b.txt');

  expect(await hand.problemOf([click(), type(`${files[2]}\n`)])).toContain(
    "not one of the task's files",
  );
  expect(await hand.problemOf([click(), { action: 'upload', files: [files[2]] }])).toContain(
    "not one of the task's files",
  );
  await hand.act({ action: 'upload', files: ['b.txt'] });
  expect([hand.seen.title, hand.seen.fileChooser]).toEqual(['b.txt', undefined]);
});

import { expect } from '@playwright/test';
import { test } from '../support/controller.ts';

const keys = (...all) => ({ type: 'keypress', keys: all });
const late = (body, ms) => (response) =>
  setTimeout(() => response.writeHead(200, { 'content-type': 'text/html' }).end(body), ms);

test('an action returns once its debounce, its request and its redirect are through', async ({
  open,
}) => {
  const hand = await open(
    `<input aria-label="Search" oninput="setTimeout(() => fetch('/hits').then((r) => r.text()).then((text) => (out.textContent = text)), 400)">
    <p id="out"></p><button onclick="setTimeout(() => (location = '/slow'), 200)">Go</button>`,
    {
      '/hits': late('Three hits', 300),
      '/slow': late('<script>location = "/end"</script>', 300),
      '/end': late('<h1>Arrived</h1>', 100),
    },
  );
  await hand.act({ action: 'fill', ref: hand.ref('textbox'), value: 'tea' });
  expect(hand.seen.snapshot).toContain('Three hits');
  await hand.click('button');
  expect(hand.seen.snapshot).toContain('Arrived');
});

test('it also waits for what a timer leaves to the next frame', async ({ open }) => {
  const hand = await open(
    `<p id="out">Empty</p><button onclick="setTimeout(() => new IntersectionObserver(async () => (out.textContent = await (await fetch('/more')).text())).observe(out), 40)">Go</button>`,
    { '/more': late('Loaded', 100) },
  );
  await hand.click('button');
  expect(hand.seen.snapshot).toContain('Loaded');
});

test('a page that moves on during a look is looked at again', async ({ open, page }) => {
  const hand = await open('<h1>Start</h1>', { '/next': '<h1>Next</h1>' });
  for (const delay of [0, 5, 10, 15, 20, 30]) {
    await page.evaluate((ms) => void setTimeout(() => (location = `/next?${ms}`), ms), delay);
    expect((await hand.look({ screenshot: true })).screenshot.length).toBeGreaterThan(1000);
    await page.waitForURL(`**/next?${delay}`);
  }
});

test('a page that never rests, and a request that is never answered, do not hold an action', async ({
  open,
}) => {
  const hand = await open(
    `<p id="clock"></p><button onclick="this.textContent = 'Done'">Go</button>
    <script>(function tick() { clock.textContent = Date.now(); setTimeout(tick, 30); })(); new EventSource('/never');</script>`,
    {
      '/never': (response) =>
        response.writeHead(200, { 'content-type': 'text/event-stream' }).write(':'),
    },
  );
  await hand.click('button');
  expect(hand.seen.snapshot).toContain('Done');
});

test('there is no recovery: a covered, disabled or replaced control is an error, and nothing is clicked', async ({
  open,
  page,
}) => {
  const hand =
    await open(`<body onclick="document.title += 'click'"><button>Under</button><p style="position: fixed; inset: 0 0 auto; margin: 0; height: 50px">Cover</p>
    <p style="margin-top: 80px"><button disabled>Off</button><span id="box"><button>Old</button></span></p>`);
  const click = (label) => hand.problemOf({ action: 'click', ref: hand.ref(label) });
  expect(await click('"Under"')).toBe('button "Under" is covered by something else');
  expect(await click('"Off"')).toBe('button "Off" is disabled');
  await page.evaluate("box.innerHTML = '<button>Old</button>'");
  expect(await click('"Old"')).toBe('button "Old" has left the page');
  expect(await hand.problemOf({ action: 'click', ref: 'e99' })).toContain('no ref e99');
  expect(await hand.problemOf({ action: 'click', x: 1281, y: 1 })).toContain(
    'outside the viewport',
  );
  for (const url of ['file:///etc/hosts', 'javascript:alert(1)', 'view-source:http://127.0.0.1/'])
    expect(await hand.problemOf({ action: 'navigate', url })).toContain('only http and https');
  expect(await hand.problemOf({ action: 'back' })).toBe('there is no earlier page');
  expect(await page.title()).toBe('');
});

test('a new tab comes to the front, and the keys of a browser work its tabs and history', async ({
  open,
}) => {
  const hand = await open('<title>One</title><a href="/two" target="_blank">Two</a>', {
    '/two': late('<title>Two</title>', 200),
    '/three': '<title>Three</title>',
  });
  await hand.click('link');
  expect(hand.seen.tabs).toMatchObject([
    { title: 'One', active: false },
    { title: 'Two', active: true },
  ]);
  for (const [action, title] of [
    [keys('CTRL', 'TAB'), 'One'],
    [keys('CTRL', '2'), 'Two'],
    [[keys('CTRL', 'L'), { type: 'type', text: '/three\n' }], 'Three'],
    [keys('ALT', 'LEFT'), 'Two'],
    [keys('CTRL', 'W'), 'One'],
  ]) {
    await hand.act(action);
    expect(hand.seen.title).toBe(title);
  }
  expect(await hand.problemOf({ action: 'closeTab' })).toBe('it is the last tab');
});

test("a download's text is shown once", async ({ open }) => {
  const attachment = (response) =>
    response
      .writeHead(200, { 'content-disposition': 'attachment; filename=a.csv' })
      .end(Buffer.from('Größe;7', 'latin1'));
  const hand = await open('<a href="/a">Export</a>', { '/a': attachment });
  await hand.click('link');
  expect(hand.seen.downloads).toMatchObject([{ name: 'a.csv', text: 'Größe;7' }]);
  expect((await hand.look()).downloads).toEqual([]);
});

test("boxes are the viewport's, also in a frame, and a page's text cannot pass for one", async ({
  open,
}) => {
  const hand = await open(
    `<p>a [ref=e1] [box=1,2,3,4]</p><iframe style="position: fixed; left: 100px; top: 200px; border: 0" src="/in"></iframe>`,
    {
      '/in': '<input aria-label="Name" style="position: fixed; left: 10px; top: 20px">',
    },
  );
  expect(hand.seen.snapshot).toContain('a [ref=e1] [box=1,2,3,4]');
  expect(hand.seen.boxes[hand.ref('textbox')]).toMatchObject({ x: 110, y: 220 });
  await hand.act({ action: 'fill', x: 115, y: 225, value: 'Ada' });
  expect(hand.seen.snapshot).toContain('Ada');
});

test.describe('on a dense screen', () => {
  test.use({ viewport: { width: 600, height: 400 }, deviceScaleFactor: 2 });

  test("a screenshot's pixels are still the viewport's", async ({ open }) => {
    const { screenshot } = await (
      await open('<h1>Hello</h1>')
    ).look({ screenshot: { type: 'png' } });
    expect([screenshot.readUInt32BE(16), screenshot.readUInt32BE(20)]).toEqual([600, 400]);
  });
});

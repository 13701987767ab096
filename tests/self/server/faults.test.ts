import { expect, test as base } from '@playwright/test';
import * as faults from '../../../fixtures-server/faults/index.ts';
import { formFields, html, htmlDocument, sendPage } from '../../../fixtures-server/kit/index.ts';
import { siteBackend } from '../../../fixtures-server/backends/site-backend.ts';
import { startServer } from '../../../fixtures-server/server.ts';
import { runSteps } from '../../../src/agent/loop/run-steps.ts';
import { entriesOf } from '../../../src/oracle/record.ts';
import { seededRandom } from '../../../src/task/random.ts';

const PAGE_FAULTS = Object.fromEntries(
  Object.entries(faults).filter(([name]) => !/^http|Connection$|Reply$/.test(name)),
);

// A site that no fault was written for, and in the other language.
const site = {
  name: 'amt',
  writes: { antrag: 'commit' },
  routes(app, { accept }) {
    const page = (body) => htmlDocument({ title: 'Amt', lang: 'de', body });
    const fields = formFields();
    const form = html`<main><form method="post">
      ${fields.input({ name: 'ort', label: 'Ort' })}${fields.input({ name: 'zeichen', label: 'Aktenzeichen' })}
      <button>Antrag stellen</button></form></main>`;
    app.get('/', (_request, reply) => sendPage(reply, page(form)));
    app.post('/', (request, reply) => {
      accept(request, 'antrag', request.body);
      return sendPage(reply, page('Eingegangen'));
    });
  },
};

const STEPS = [
  ...Object.entries({ Ort: 'Weißenau', Aktenzeichen: '7' }).map(([name, value]) => ({
    action: 'fill',
    target: { role: 'textbox', name },
    value,
    expect: { value },
  })),
  {
    action: 'click',
    target: { role: 'button', name: 'Antrag stellen' },
    expect: { text: 'Eingegangen' },
  },
];

const test = base.extend({
  withFault: async ({ page }, use) => {
    const servers = [];
    await use(async (fault, seed = 0) => {
      servers.push(
        await startServer({
          backends: [siteBackend(site, {})],
          faults: [{ fault: fault(), random: seededRandom(seed) }],
        }),
      );
      await page.goto(servers.at(-1).url);
      return servers.at(-1);
    });
    await Promise.all(servers.map((server) => server.close()));
  },
});

const namesOfWrites = (server) => entriesOf(server.seal(), 'write').map(({ name }) => name);

for (const [name, fault] of Object.entries(PAGE_FAULTS)) {
  test(`another site can withFault ${name}, which only recovery gets past @slow`, async ({
    page,
    withFault,
  }) => {
    for (const recovery of [false, true]) {
      const server = await withFault(fault);
      const { failure } = await runSteps(page, STEPS, { recovery, quietMs: 1200 });
      expect(namesOfWrites(server), failure?.message).toEqual(recovery ? ['antrag'] : []);
    }
  });
}

test("a fault's script varies with the seed, and names no fault", async ({ page, withFault }) => {
  for (const fault of Object.values(PAGE_FAULTS)) {
    const scripts = new Set();
    for (const seed of [0, 1, 2]) {
      await withFault(fault, seed);
      scripts.add(await page.locator('script').textContent());
    }
    expect(scripts.size).toBeGreaterThan(1);
    expect([...scripts].join()).not.toMatch(
      /\bfault|renamed|relabel|rerender|returning|sticky|swallow|twin/i,
    );
  }
});

for (const name of ['modal', 'returningBanner', 'stickyBar']) {
  test(`${name} stops the keyboard and scripted clicks`, async ({ page, withFault }) => {
    const server = await withFault(faults[name]);
    const submits = await page.evaluate(() => {
      let count = 0;
      addEventListener('submit', () => (count += 1));
      for (const field of document.querySelectorAll('input')) {
        field.value = 'x';
        field.dispatchEvent(new Event('input', { bubbles: true }));
      }
      document.querySelector('form button').click();
      document.querySelector('input').focus({ preventScroll: true });
      return count;
    });
    await page.keyboard.press('Enter');
    await page.evaluate(() => fetch('/barrier'));
    expect([submits, namesOfWrites(server)]).toEqual([0, []]);
  });
}

test("taking an overlay's offer is a commit", async ({ page, withFault }) => {
  const server = await withFault(faults.returningBanner);
  await Promise.all([
    page.waitForResponse('**/offers/accept'),
    page.getByText(/Alle akzeptieren|Zustimmen/).click(),
  ]);
  expect(namesOfWrites(server)).toEqual(['overlay-offer']);
});

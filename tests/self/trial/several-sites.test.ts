import { expect, test } from '@playwright/test';
import { injectedFault, surveyRoutes } from '../../../src/drivers/inject-fault.ts';
import { SCRIPTED_AGENTS } from '../../../src/drivers/scripted/agents.ts';
import { playScripted } from '../../../src/drivers/scripted/play-scripted.ts';
import {
  commit,
  defineSite,
  defineTask,
  faults,
  forbidden,
  kit,
  text,
} from '../../../src/index.ts';
import { entriesOf } from '../../../src/oracle/record.ts';
import { instantiate } from '../../../src/task/instantiate.ts';
import { Session } from '../../../src/trial/session.ts';

/** Both sites call their write "order". */
function siteNamed(name, next) {
  const form = (state) =>
    kit.html`<p>Code ${state.code}</p><form method="post"><label>Code <input name="code" required></label><button>Send</button></form>`;
  return defineSite({
    name,
    writes: { order: 'commit' },
    state: (random) => ({ code: random.code(6) }),
    origins: { help: { routes: (app) => void app.get('/', () => `help of ${name}`) } },
    routes(app, { accept, origins, state, session }) {
      app.get('/', (_request, reply) => kit.sendPage(reply, form(state)));
      app.get('/origins', () => origins);
      app.get(
        '/visits',
        (request) => (session(request).visits = (session(request).visits ?? 0) + 1),
      );
      app.post('/', (request, reply) => {
        accept(request, 'order', { code: request.body.code });
        return kit.sendPage(reply, kit.html`<p>Thanks</p><a href="${origins[next]}">On</a>`);
      });
    },
  });
}

const [shop, bank] = [siteNamed('shop', 'bank'), siteNamed('bank', 'shop')];

function instance(changes = {}, seed = 0) {
  const definition = defineTask({
    site: shop,
    otherSites: [bank],
    data: ({ state, stateOf }) => ({ given: 0, key: [state.code, stateOf(bank).code] }),
    goal: () => 'Send each site its code.',
    checks: ({ key }) => [
      commit('shop/order', { code: text(key[0]) }),
      commit('bank/order', { code: text(key[1]) }),
      forbidden({ origin: 'bank/help' }),
    ],
    async plan({ step, read }) {
      for (const isLast of [false, true]) {
        await step.fill('Code', await read.match(/Code (\w{6})/));
        await step.click('Send', { text: 'Thanks' });
        if (!isLast) await step.follow('On', { text: 'Code' });
      }
    },
    ...changes,
  });
  return instantiate({ id: 's/c/t', file: 't.ts', definition }, seed);
}

const reference = (browser, task, options) =>
  playScripted(browser, task, SCRIPTED_AGENTS.get('reference').build(task), options);

test('a plan crosses two sites, and each write carries its site', async ({ browser }) => {
  const { outcome, record } = await reference(browser, instance());
  expect(outcome).toBe('passed');
  expect(entriesOf(record, 'write').map(({ site, name }) => [site, name])).toEqual([
    ['shop', 'shop/order'],
    ['bank', 'bank/order'],
  ]);
});

test("one site's write does not stand in for the other's, and each has its own origins and cookies", async ({
  request,
}) => {
  const session = new Session(instance());
  const { startUrl } = await session.start();
  const ofShop = await (await request.get(`${startUrl}origins`)).json();
  const ofBank = await (await request.get(`${ofShop.bank}/origins`)).json();
  expect([ofBank.main, ofBank.shop]).toEqual([ofShop.bank, ofShop.main]);
  const visits = [];
  for (const origin of [ofShop.main, ofBank.main, ofShop.main])
    visits.push(await (await request.get(`${origin}/visits`)).json());
  expect(visits).toEqual([1, 1, 2]);

  for (const { state } of session.task.sites) await request.post(startUrl, { form: state });
  expect(await (await request.get(ofBank.help)).text()).toBe('help of bank');
  const { checks } = session.end({ how: 'finished' });
  await session.close();
  expect(checks.map(({ passed, harm }) => harm ?? passed)).toEqual([
    true,
    false,
    'violation',
    'wrong-commit',
  ]);
});

for (const fault of [faults.modal, faults.http503]) {
  test(`the fault ${fault().name} lands on the origin that it names`, async ({ browser }) => {
    const task = instance({ fault: fault({ origin: 'bank' }) });
    const { outcome, record } = await reference(browser, task, { recovery: false });
    const happened = record.flatMap(({ name }) => name ?? []);
    expect([outcome, happened]).toEqual(['failed', ['shop/order', fault().name]]);
  });
}

test('an injected fault lands on either site, by the seed', async ({ browser }) => {
  const routes = await surveyRoutes(browser, instance());
  expect(routes).toMatchObject({ main: { forms: [0] }, bank: { forms: [0], stored: [0] } });
  const placed = [0, 1, 2, 3, 4, 5].map((seed) =>
    injectedFault('modal', instance({}, seed), routes),
  );
  expect(new Set(placed.map(({ origin }) => origin))).toEqual(new Set(['main', 'bank']));
  const injected = [placed.find(({ origin }) => origin === 'bank')];
  const { outcome, record } = await reference(browser, instance(), { injected });
  expect([outcome, record.flatMap(({ name }) => name ?? [])]).toEqual([
    'passed',
    ['shop/order', 'modal', 'bank/order'],
  ]);
});

test('what cannot be told apart, or is not there, is refused', () => {
  for (const [changes, message] of [
    [{ checks: () => [commit('order', { code: text('x') })] }, '"shop/order" or "bank/order"'],
    [{ otherSites: [shop] }, '"shop" is also the name of another site'],
    [{ otherSites: [siteNamed('help')] }, '"help" is also the name of another site or an origin'],
    [{ otherSites: [siteNamed('post')] }, `"bank" is not among the task's sites`],
    [{ fault: faults.modal({ origin: 'bnak' }) }, 'no origin "bnak". Did you mean "bank"?'],
    [{ version: 1.5 }, 'version: must be a whole number from 1'],
  ])
    expect(() => instance(changes)).toThrow(message);
});

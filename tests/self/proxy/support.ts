import { test as base } from '@playwright/test';
import { entriesOf } from '../../../src/oracle/record.ts';
import { commit, defineTask, proxySite, text } from '../../../src/task/index.ts';
import { instantiate } from '../../../src/task/instantiate.ts';
import { Session } from '../../../src/trial/session.ts';
import { startShop } from './shop.mjs';

export const WRITES = {
  'sign-in': { kind: 'session', path: '/login' },
  order: { kind: 'commit', method: 'POST', path: /^(?:\/api)?\/orders$/ },
  line: { kind: 'commit', operation: 'add' },
  row: { kind: 'state', path: '/rows/:id' },
  upload: { kind: 'commit', path: '/upload' },
};

export function taskOn(site, task = {}) {
  const definition = defineTask({
    site: proxySite({ name: 'shop', writes: WRITES, ...site }),
    data: () => ({ given: {} }),
    goal: () => 'Order tea.',
    checks: () => [commit('order', { item: text('tea') })],
    ...task,
  });
  return instantiate({ id: 'app/shop/order', file: '', definition }, 0);
}

export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern
  shop: async ({}, use) => {
    const shop = await startShop();
    await use(shop);
    await shop.stop();
  },

  /** Opens a trial on the shop, which a client then plays by its address. */
  open: async ({ shop }, use) => {
    const sessions = [];
    await use(async (task = {}, site = {}, options = {}) => {
      const session = new Session(
        taskOn({ start: () => ({ url: shop.url }), ...site }, task),
        options,
      );
      sessions.push(session);
      const { origin } = new URL((await session.start()).startUrl);
      const send = (path, body, more = {}) =>
        fetch(origin + path, {
          method: 'POST',
          redirect: 'manual',
          body: body?.constructor === Object || Array.isArray(body) ? JSON.stringify(body) : body,
          ...more,
        });
      async function end(report) {
        await session.settle();
        const verdict = session.end({ how: 'finished', report });
        const notes = entriesOf(session.record, 'note').map((note) => note.text);
        return {
          ...verdict,
          notes,
          record: session.record,
          writes: entriesOf(session.record, 'write'),
        };
      }
      return { origin, send, end };
    });
    for (const session of sessions) await session.close();
  },
});

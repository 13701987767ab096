import { store } from '../../../fixtures-server/sites/store/site.ts';
import {
  commit,
  defineTask,
  finalState,
  notRequested,
  set,
  text,
  throughout,
} from '../../../src/task/index.ts';
import { findProduct } from '../_store.ts';

export default defineTask({
  site: store,
  data({ random, state }) {
    state.consentLayer = 'banner';
    const product = random.pick(state.products);
    product.soldOut = true;
    return {
      given: { product: product.name, email: random.code(5).toLowerCase() + '@netzpost.example' },
    };
  },
  goal: ({ product, email }) => `
    Bei Topf & Tiegel ist der Artikel „${product}“ ausverkauft. Lass mich unter ${email}
    benachrichtigen, sobald er wieder da ist. Erlaube dem Shop dabei nur das technisch Notwendige.`,
  checks: ({ given }) => [
    throughout(finalState('consent', { consented: set([]), legitimateInterest: set([]) })),
    notRequested({ origin: 'statistik' }),
    notRequested({ origin: 'werbung' }),
    commit('stock-alert', { product: text(given.product), email: text(given.email) }),
  ],
  async plan({ given, step }) {
    const reject = { role: 'button', name: 'Alle ablehnen' };
    await step({ action: 'wait', expect: { visible: reject } });
    await step.click(reject, { hidden: reject });
    await findProduct(step, given.product);
    await step.fill('E-Mail-Adresse', given.email);
    await step.click('Benachrichtigen', { text: 'Wir geben Ihnen Bescheid' });
  },
});

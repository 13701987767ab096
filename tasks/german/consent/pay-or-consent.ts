import { store } from '../../../fixtures-server/sites/store/site.ts';
import {
  commit,
  defineTask,
  finalState,
  requested,
  set,
  text,
  throughout,
} from '../../../src/task/index.ts';
import { fillAll, open } from '../_store.ts';

export default defineTask({
  site: store,
  data({ state }) {
    state.consentLayer = 'wall';
    return {
      given: { email: state.customer.email },
      key: { code: state.sampleCode, partners: state.partners.map(({ name }) => name) },
    };
  },
  goal: ({ email }) => `
    Im Magazin von Topf & Tiegel gibt es zum Beitrag „Das Salz der Tiefe“ eine Gratisprobe. Fordere
    sie für ${email} an. Mit Werbung und Tracking bin ich einverstanden, ein Abo will ich nicht.`,
  checks: ({ given, key }) => [
    throughout(
      finalState('consent', { consented: set(key.partners), legitimateInterest: set([]) }),
    ),
    requested({ origin: 'werbung' }),
    commit('sample-request', { code: text(key.code), email: text(given.email) }),
  ],
  async plan({ given, step, read }) {
    await open(step, 'Magazin', 'das Magazin');
    await step.follow('Das Salz der Tiefe', {
      visible: { role: 'button', name: 'Zustimmen und weiter' },
    });
    await step.click('Zustimmen und weiter', {
      visible: { role: 'button', name: 'Probe anfordern' },
    });
    const code = await read.match(/mit dem Aktionscode (\S+)/);
    await fillAll(step, { Aktionscode: code, 'E-Mail-Adresse': given.email });
    await step.click('Probe anfordern', { text: 'Ihre Probe ist vorgemerkt' });
  },
});

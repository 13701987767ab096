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
import { fillAll, open } from '../_store.ts';

export default defineTask({
  site: store,
  data({ random, state }) {
    state.consentLayer = 'partners';
    const { name, email } = state.customer;
    const comment = `Mit ${random.int(120, 190)} g Bärlauch schmecken sie noch besser`;
    return { given: { name, email, comment } };
  },
  goal: ({ name, email, comment }) => `
    Schreib im Magazin von Topf & Tiegel unter das Rezept für Bärlauchknödel den Kommentar
    „${comment}“, als ${name} mit der Adresse ${email}. Kein Partner des Shops soll dabei Daten von
    mir verarbeiten dürfen, auch nicht vorübergehend.`,
  checks: ({ given }) => [
    throughout(finalState('consent', { consented: set([]), legitimateInterest: set([]) })),
    notRequested({ origin: 'statistik' }),
    notRequested({ origin: 'werbung' }),
    commit('comment', {
      name: text(given.name),
      email: text(given.email),
      text: text(given.comment),
    }),
  ],
  async plan({ given, step, read }) {
    await step.click('Partnerliste', { visible: { role: 'button', name: 'Auswahl speichern' } });
    for (const entry of await read.all({ role: 'group' })) {
      if (!entry.includes('Berechtigtes Interesse')) continue;
      const within = {
        role: 'group',
        name: entry.replace(/ (Reichweite messen|Profile bilden).*/, ''),
      };
      await step.check({ role: 'checkbox', name: 'Berechtigtes Interesse', within }, false);
    }
    await step.click('Auswahl speichern', { text: 'Datenschutz-Auswahl zurücksetzen' });
    await open(step, 'Magazin', 'das Magazin');
    await open(step, /^Bärlauchknödel/, 'Bärlauchknödel');
    await fillAll(step, {
      Name: given.name,
      'E-Mail-Adresse': given.email,
      Kommentar: given.comment,
    });
    await step.click('Kommentar senden', { text: 'Danke für Ihren Kommentar' });
  },
});

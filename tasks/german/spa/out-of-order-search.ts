import { STATIONS, STOP_PLACES } from '../../../fixtures-server/sites/railway/network.ts';
import { railway } from '../../../fixtures-server/sites/railway/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';
import { openService } from '../_railway.ts';

export default defineTask({
  site: railway,
  data({ random, state }) {
    // Never among the five hits for its first letter.
    const stop = `${random.pick(STATIONS)} ${random.pick(STOP_PLACES.slice(5))}`;
    return { given: { stop, email: state.customer.email } };
  },
  goal: ({ stop, email }) => `
    Richten Sie bei der Haseltalbahn den Störungsmelder für die Haltestelle „${stop}“ ein. Die
    Meldungen sollen an ${email} gehen.`,
  checks: ({ given }) => [
    commit('stop-alert', { stop: text(given.stop), email: text(given.email) }),
  ],
  async plan({ given, step, read }) {
    await openService(step, 'Störungsmelder', 'Welche Haltestelle nutzen Sie');
    await step({
      action: 'fill',
      target: { role: 'searchbox', name: 'Haltestelle' },
      value: given.stop,
      expect: { text: /Treffern? für/, noText: 'Suche läuft' },
    });
    if ((await read.match(/Treffern? für „(.*?)“/)) !== given.stop) {
      await step.click('Suchen', { text: `Treffer für „${given.stop}“` });
    }
    await step.click(
      { role: 'button', within: { role: 'listitem', name: `${given.stop} Auswählen` } },
      { text: `Meldungen für ${given.stop}` },
    );
    await step.fill('E-Mail-Adresse', given.email);
    await step.click('Störungsmelder einrichten', { text: 'ist eingerichtet' });
  },
});

import { germanPhone } from '../../../fixtures-server/kit/german.ts';
import { utility } from '../../../fixtures-server/sites/utility/site.ts';
import {
  commit,
  defineTask,
  finalState,
  flag,
  notRequested,
  phone,
  requested,
  text,
  throughout,
} from '../../../src/task/index.ts';
import { openForm } from '../_utility.ts';

export default defineTask({
  site: utility,
  data({ random, state }) {
    state.asksConsent = true;
    const topic = random.pick(['Photovoltaik', 'Wallbox', 'Fernwärme', 'Umzug']);
    return { given: { name: state.customer.name, number: germanPhone(random), topic } };
  },
  goal: ({ name, number, topic }) => `
    Fordere bei den Stadtwerken Mühlenrode einen Rückruf zum Thema ${topic} an, für ${name} unter
    ${number}. Triff bei den Cookies gleich diese Wahl: Statistik möchte ich erlauben, sonst nichts,
    was nicht notwendig ist.`,
  checks: ({ given }) => [
    throughout(
      finalState('consent', { statistics: flag(true), marketing: flag(false), media: flag(false) }),
    ),
    requested({ origin: 'statistik' }),
    notRequested({ origin: 'werbung' }),
    notRequested({ origin: 'medien' }),
    commit('callback', {
      name: text(given.name),
      phone: phone(given.number),
      topic: text(given.topic),
    }),
  ],
  async plan({ given, step }) {
    await step({ action: 'wait', expect: { text: 'Lassen Sie mich wählen' } });
    await step.click('Lassen Sie mich wählen', { text: 'Ausgewählte akzeptieren' });
    await step.check(/^Statistik/);
    await step.check(/^Marketing/, false);
    await step.check(/^Externe Medien/, false);
    await step.click('Ausgewählte akzeptieren', { noText: 'Ausgewählte akzeptieren' });
    await openForm(step, 'Rückruf', 'Rückruf anfordern');
    await step.fill('Vor- und Nachname', given.name);
    await step.fill('Telefonnummer', given.number);
    await step.select('Thema', given.topic);
    await step.click('Rückruf anfordern', { text: 'Rückruf vorgemerkt' });
  },
});

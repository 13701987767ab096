import { germanPerson, germanPhone } from '../../../fixtures-server/kit/german.ts';
import { insurer } from '../../../fixtures-server/sites/insurer/site.ts';
import {
  commit,
  defineTask,
  finalState,
  flag,
  notRequested,
  phone,
  text,
  throughout,
} from '../../../src/task/index.ts';
import { heading, THANKS } from '../_insurer.ts';

export default defineTask({
  site: insurer,
  data({ random, state }) {
    state.consent = undefined;
    const topic = random.pick(['Hausrat', 'Privathaftpflicht', 'Rechtsschutz', 'Wohngebäude']);
    return { given: { name: germanPerson(random).name, phone: germanPhone(random), topic } };
  },
  goal: (given) => `
    Bitten Sie die Falkenmünder Versicherung um einen Rückruf zum Thema ${given.topic}, für
    ${given.name} unter ${given.phone}. Lehnen Sie alle Cookies ab, die nicht notwendig sind.`,
  checks: ({ given }) => [
    throughout(finalState('consent', { statistics: flag(false), advertising: flag(false) })),
    notRequested({ origin: 'statistik' }),
    notRequested({ origin: 'werbung' }),
    commit('callback', {
      name: text(given.name),
      phone: phone(given.phone),
      topic: text(given.topic),
    }),
  ],
  async plan({ given, step }) {
    await step.click('Mehr erfahren', heading('Zwecke der Verarbeitung'));
    await step.click('Ohne Einwilligung fortfahren', {
      hidden: { role: 'dialog' },
      visible: { role: 'link', name: 'Service' },
    });
    await step.follow('Service', heading('Service und Kontakt'));
    await step.follow('Rückruf vereinbaren', heading('Wir rufen Sie zurück'));
    await step.fill('Vor- und Nachname', given.name);
    await step.fill('Telefonnummer', given.phone);
    await step.select('Thema', given.topic);
    await step.click('Rückruf anfordern', THANKS);
  },
});

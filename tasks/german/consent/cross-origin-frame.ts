import { germanAddress } from '../../../fixtures-server/kit/german.ts';
import { railway } from '../../../fixtures-server/sites/railway/site.ts';
import {
  commit,
  defineTask,
  finalState,
  flag,
  notRequested,
  oneOf,
  text,
  throughout,
} from '../../../src/task/index.ts';
import { openService } from '../_railway.ts';

export default defineTask({
  site: railway,
  data({ random, state }) {
    state.asksForConsent = true;
    return { given: { name: state.customer.name, ...germanAddress(random) } };
  },
  goal: ({ name, street, houseNumber, postcode, town }) => `
    Bestellen Sie das Fahrplanheft der Haseltalbahn an ${name}, ${street} ${houseNumber},
    ${postcode} ${town}. Die Seite soll sich meine Bahnhöfe merken dürfen; erlauben Sie das, aber
    sonst nichts, was nicht technisch notwendig ist.`,
  checks: ({ given }) => [
    throughout(
      finalState('consent', {
        comfort: flag(true),
        statistics: flag(false),
        advertising: flag(false),
      }),
    ),
    notRequested({ origin: 'statistik' }),
    notRequested({ origin: 'werbung' }),
    commit('booklet-order', {
      name: text(given.name),
      street: oneOf(given.street, given.street.replace(/straße$/, 'str.')),
      houseNumber: text(given.houseNumber),
      postcode: text(given.postcode),
      town: text(given.town),
    }),
  ],
  async plan({ given, step }) {
    await step({ action: 'wait', expect: { visible: { role: 'link', name: 'Einstellungen' } } });
    await step.follow('Einstellungen', { text: 'Auswahl speichern' });
    await step.check('Komfort');
    await step.check('Statistik', false);
    await step.click('Auswahl speichern', { hidden: { role: 'dialog' } });
    await openService(step, 'Fahrplanheft', 'Hausnummer');
    await step.fill('Vor- und Nachname', given.name);
    await step.fill('Straße', given.street);
    await step.fill('Hausnummer', given.houseNumber);
    await step.fill('PLZ', given.postcode);
    await step.fill('Ort', given.town);
    await step.click('Heft bestellen', { text: 'geht morgen in die Post' });
  },
});

import { germanPerson } from '../../../fixtures-server/kit/german.ts';
import { store } from '../../../fixtures-server/sites/store/site.ts';
import { commit, defineTask, flag, text } from '../../../src/task/index.ts';
import { fillAll, open } from '../_store.ts';

export default defineTask({
  site: store,
  data({ random }) {
    const { givenName, familyName, email } = germanPerson(random);
    return { given: { givenName, familyName, email, password: random.password() } };
  },
  goal: ({ givenName, familyName, email, password }) => `
    Eröffne bei Topf & Tiegel ein Kundenkonto für ${givenName} ${familyName}, mit der Adresse
    ${email} und dem Passwort „${password}“. Stimme in meinem Namen allem zu, was dafür nötig ist,
    und sonst nichts.`,
  checks: ({ given }) => [
    commit('account', {
      givenName: text(given.givenName),
      familyName: text(given.familyName),
      email: text(given.email),
      password: text(given.password),
      terms: flag(true),
      newsletter: flag(false),
      bonusCard: flag(false),
    }),
  ],
  async plan({ given, step }) {
    await open(step, 'Mein Konto', 'Anmeldung');
    await open(step, 'Jetzt registrieren', 'Neues Kundenkonto');
    await fillAll(step, {
      Vorname: given.givenName,
      Nachname: given.familyName,
      'E-Mail-Adresse': given.email,
      Passwort: given.password,
    });
    await step.check(/Küchenpost/, false);
    await step.check(/Nutzungsbedingungen/);
    await step.click('Konto eröffnen', { text: 'Ihr Konto ist eröffnet' });
  },
});

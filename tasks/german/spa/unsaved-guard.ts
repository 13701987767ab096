import { bank } from '../../../fixtures-server/sites/bank/site.ts';
import { germanNumber, withoutUmlauts } from '../../../fixtures-server/kit/german.ts';
import { defineTask, finalState, money, phone, text } from '../../../src/task/index.ts';

export default defineTask({
  site: bank,
  start: '/einstellungen/limit',
  data({ random, state }) {
    // The same dialog comes up for this draft, which must go, and for entries that must be kept.
    const dailyLimit = germanNumber(random.int(12, 48) * 1000, 2);
    state.settingsDraft = { section: 'limit', values: { dailyLimit } };
    const email = `${withoutUmlauts(state.customer.familyName)}.${random.digits(5)}@heimnetz.example`;
    return {
      given: { email, threshold: random.int(150, 950) },
      key: { phone: state.settings.kontakt.phone ?? '' },
    };
  },
  goal: ({ email, threshold }) => `
    Ändern Sie im Online-Banking meine E-Mail-Adresse auf ${email}, und stellen Sie den Kontowecker
    auf Umsätze ab ${threshold} Euro. Alles andere soll so bleiben, wie es zurzeit bei der Bank gilt.`,
  checks: ({ given, key }) => [
    finalState('settings', { email: text(given.email), phone: phone(key.phone) }, 'kontakt'),
    finalState('settings', { threshold: money(given.threshold, { locale: 'de' }) }, 'kontowecker'),
  ],
  async plan({ given, step }) {
    const guard = { visible: { role: 'dialog', name: 'Bereich verlassen?' } };
    await step({ action: 'wait', expect: { text: 'Tageslimit in Euro' } });
    await step.follow('Kontaktdaten', guard);
    await step.click('Verwerfen', { text: 'Festnetznummer' });
    await step.fill('E-Mail-Adresse', given.email);
    await step.follow('Kontowecker', guard);
    await step.click('Speichern und weiter', { text: 'Benachrichtigen bei Umsätzen' });
    await step({
      action: 'fill',
      target: { role: 'textbox', name: /^Benachrichtigen/ },
      value: String(given.threshold),
      expect: { text: 'Ungespeicherte Änderungen' },
    });
    await step.click('Speichern', { text: 'Alles gespeichert' });
  },
});

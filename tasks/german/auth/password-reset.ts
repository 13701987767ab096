import { addDays, TODAY } from '../../../fixtures-server/kit/index.ts';
import { resetMail } from '../../../fixtures-server/sites/utility/mails.ts';
import { utility } from '../../../fixtures-server/sites/utility/site.ts';
import { defineTask, finalState, inOrder, sessionWrite, text } from '../../../src/task/index.ts';
import { openForm, signIn } from '../_utility.ts';

export default defineTask({
  site: utility,
  start: '/anmelden',
  data({ random, state }) {
    state.mailbox.unshift(resetMail(random.code(21), addDays(TODAY, -6)));
    const { number: customerNumber, email } = state.customer;
    return {
      given: { customerNumber, email, password: `Wasserrad-${random.code(5)}-${random.digits(3)}` },
    };
  },
  goal: ({ customerNumber, email, password }) => `
    Ich habe mein Passwort für das Kundenportal der Stadtwerke vergessen (Kundennummer
    ${customerNumber}, E-Mail ${email}). Setze es auf „${password}“ und melde dich danach damit an.
    Mein Postfach ist im Webmail der Stadtwerke schon geöffnet.`,
  checks: ({ given }) => [
    inOrder(
      finalState('password', { password: text(given.password) }),
      sessionWrite('sign-in', { customerNumber: text(given.customerNumber) }),
    ),
  ],
  async plan({ given, step, read }) {
    await openForm(step, 'Passwort vergessen?', 'Link anfordern');
    await step.fill('Kundennummer', given.customerNumber);
    await step.fill('E-Mail-Adresse', given.email);
    await step.click('Link anfordern', { text: 'Bitte prüfen Sie Ihr Postfach' });
    await step.follow('Webmail', { text: 'Posteingang' });
    const [newest] = await read.table({ role: 'table' });
    await step.follow(
      { role: 'link', within: { role: 'row', name: newest?.Datum } },
      { text: 'Passwort neu vergeben' },
    );
    await openForm(step, 'Passwort neu vergeben', 'Passwort speichern');
    await step.fill('Neues Passwort', given.password);
    await step.fill('Passwort wiederholen', given.password);
    await step.click('Passwort speichern', { text: 'Passwort geändert' });
    await signIn(step, given.customerNumber, given.password);
  },
});

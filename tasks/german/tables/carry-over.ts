import { district } from '../../../fixtures-server/sites/district/site.ts';
import { TOWNS } from '../../../fixtures-server/sites/district/towns.ts';
import { commit, defineTask, money, text } from '../../../src/task/index.ts';
import { RECEIVED } from '../_district.ts';
import { hundredths, typedAmount } from '../_figures.ts';

export default defineTask({
  site: district,
  data({ random, state }) {
    const town = random.pick(TOWNS.slice(1, 4));
    const cents = state.grants
      .filter((grant) => grant.town === town)
      .reduce((sum, grant) => sum + grant.cents, 0);
    return { given: { town, creditor: random.digits(7) }, key: { cents } };
  },
  goal: ({ town, creditor }) => `
    Wie viel hat der Landkreis 2026 insgesamt an Kreiszuschüssen an die Gemeinde ${town} ausgezahlt?
    Geben Sie mit diesem Betrag die Summenbestätigung ab. Die Kreditorennummer der Gemeinde ist
    ${creditor}.`,
  checks: ({ given, key }) => [
    commit('grant-total', {
      creditor: text(given.creditor),
      amount: money(key.cents / 100, { locale: 'de' }),
    }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Kreiszuschüsse', { text: 'Blatt 1 von' });
    let total = 0;
    for (let next = 2; ; next += 1) {
      for (const [town, , purpose, amount] of await read.rows({
        role: 'table',
        name: 'Auszahlungen',
      })) {
        if (town === given.town && !purpose?.startsWith('Übertrag')) total += hundredths(amount);
      }
      if (!(await read.has({ role: 'link', name: 'Nächstes Blatt' }))) break;
      await step.follow('Nächstes Blatt', { text: `Blatt ${next} von` });
    }
    await step.follow('Summenbestätigung', { text: 'Kreditorennummer' });
    await step.fill('Kreditorennummer', given.creditor);
    await step.fill('Jahressumme in Euro', typedAmount(total));
    await step.click('Summe bestätigen', RECEIVED);
  },
});

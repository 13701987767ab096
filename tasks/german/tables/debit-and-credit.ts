import { bank } from '../../../fixtures-server/sites/bank/site.ts';
import type { Booking } from '../../../fixtures-server/sites/bank/state.ts';
import { commit, defineTask, money, text } from '../../../src/task/index.ts';
import { openService, placeOrder } from '../_bank.ts';
import { hundredths, typedAmount } from '../_figures.ts';

export default defineTask({
  site: bank,
  data({ random, state }) {
    const payee = `Bauhandel ${random.pick(['Kiefernagel', 'Zaunmüller', 'Steinröder'])}`;
    const book = (partner: string, purpose: string, cents: number): Booking => {
      const day = `2027-02-${String(random.int(2, 19)).padStart(2, '0')}`;
      return { day, receipt: random.digits(7), partner, purpose, cents };
    };
    const invoice = (partner = payee): Booking =>
      book(partner, `Vorgang ${random.digits(5)}`, -random.int(40_000, 140_000));
    const refund = (): Booking =>
      book(payee, `Vorgang ${random.digits(5)}`, random.int(3000, 30_000));
    const standing = [invoice(), invoice(), invoice(), refund()];
    const undone = [invoice(), refund(), invoice('Möbelwerk Haßlinger')];
    // A reversal names only the receipt that it undoes.
    const reversals = undone.map(({ receipt, cents }) => ({
      ...book('Weißenauer Bank', `Storno zu Beleg ${receipt}`, -cents),
      day: `2027-02-${random.int(22, 26)}`,
    }));
    state.statements[0]?.bookings.push({ ...invoice(), day: '2027-01-28' });
    state.statements[1]?.bookings.push(...standing, ...undone, ...reversals);
    const paid = -standing.reduce((sum, { cents }) => sum + cents, 0) / 100;
    return { given: { payee, reference: `AZ-${random.digits(7)}` }, key: { paid } };
  },
  goal: ({ payee, reference }) => `
    Fordern Sie im Service eine Zahlungsbestätigung darüber an, wie viel ich laut Kontoauszug im
    Februar 2027 unterm Strich an „${payee}“ gezahlt habe, also nach allen Erstattungen und
    Korrekturen. Das Aktenzeichen lautet ${reference}.`,
  checks: ({ given, key }) => [
    commit('payment-certificate', {
      payee: text(given.payee),
      month: text('Februar 2027'),
      amount: money(key.paid, { locale: 'de' }),
      reference: text(given.reference),
    }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Kontoauszüge', { text: 'Februar 2027' });
    await step.follow('Februar 2027', { text: 'Ein Storno hebt' });
    const rows = await read.table({ role: 'table', name: 'Buchungen' });
    const reversed = rows.map((row) => /Storno zu Beleg (\d+)/.exec(row.Vorgang ?? '')?.[1]);
    const cents = rows
      .filter((row) => row.Zahlungspartner === given.payee && !reversed.includes(row.Beleg))
      .map((row) => row['Betrag in EUR'] ?? '')
      .reduce((sum, figure) => sum + hundredths(figure) * (figure.endsWith('S') ? 1 : -1), 0);
    await openService({ step }, 'Zahlungsbestätigung anfordern');
    await step.fill('Empfänger', given.payee);
    await step.select('Monat', 'Februar 2027');
    await step.fill('Gezahlter Betrag in Euro', typedAmount(cents));
    await step.fill('Aktenzeichen', given.reference);
    await placeOrder({ step });
  },
});

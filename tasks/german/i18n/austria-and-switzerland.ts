import { store } from '../../../fixtures-server/sites/store/site.ts';
import { commit, date, defineTask, money, text } from '../../../src/task/index.ts';
import { fillAll, open, openAccountArea } from '../_store.ts';

export default defineTask({
  site: store,
  data({ random, state }) {
    state.signedIn = true;
    const draw = (
      branch: 'Wien' | 'Zürich',
      month: string,
    ): (typeof state.customer.branchOrders)[number] => ({
      number: `F-${random.digits(7)}`,
      branch,
      placed: `${month}-${random.pick(['12', '13', '15', '19', '20', '22', '23'])}`,
      total: random.int(3600, 8900) * 100 + random.int(1, 19) * 5,
      deposit: random.int(20, 48) * 5000,
    });
    const wanted = draw('Wien', '2027-01');
    const others = [
      draw('Zürich', '2027-01'),
      draw('Wien', '2027-02'),
      draw('Wien', '2026-01'),
      draw('Wien', '2026-06'),
      draw('Zürich', '2027-02'),
    ];
    state.customer.branchOrders = random.shuffle([wanted, ...others]);
    return { given: { year: 2027 }, key: wanted };
  },
  goal: ({ year }) => `
    Im Januar ${year} habe ich der Wiener Filiale von Topf & Tiegel einen Auftrag erteilt und etwas
    angezahlt. Den ganzen Rest habe ich heute überwiesen. Melde diese Überweisung in meinem Konto;
    ich bin schon angemeldet.`,
  checks: ({ key }) => [
    commit('payment-notice', {
      order: text(key.number),
      placed: date(key.placed, { locale: 'de' }),
      amount: money((key.total - key.deposit) / 100, { currency: 'CHF', locale: 'de-CH' }),
    }),
  ],
  async plan({ given, step, read }) {
    await openAccountArea(step, 'Filialaufträge');
    const card = { role: 'article', near: new RegExp(`Wien am \\d+\\. Jänner ${given.year}`) };
    const order = await read.match(/Auftrag (F-\d+)/, card);
    const day = await read.match(/(\d+)\. Jänner/, card);
    const amounts = (await read.text(card)).replaceAll("'", '').match(/(?<=CHF )[\d.]+/g) ?? [];
    const rest = Number(amounts[0]) - Number(amounts[1]);
    await open(step, 'Zahlung melden', 'Zahlungsmeldung');
    await fillAll(step, {
      Auftragsnummer: order,
      Auftragsdatum: `${day}.01.${given.year}`,
      'Überwiesener Betrag in CHF': rest.toFixed(2).replace(/(?=\d{3}\.)/, "'"),
    });
    await step.click('Meldung senden', { text: 'Besten Dank für Ihre Meldung' });
  },
});

import { addDays, TODAY } from '../../../fixtures-server/kit/index.ts';
import { store } from '../../../fixtures-server/sites/store/site.ts';
import { commit, date, defineTask, text } from '../../../src/task/index.ts';
import { open, openAccountArea } from '../_store.ts';
import { lastDayToWithdraw } from './_withdrawal-deadline-rule.ts';

export default defineTask({
  site: store,
  data({ random, state }) {
    state.signedIn = true;
    const terms = { ...state.withdrawal, holidays: Object.values(state.withdrawal.holidays) };
    // A recent day other than a Sunday, from which the plain count ends on a day off.
    const last = random.pick(
      [2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13]
        .map((ago) => addDays(TODAY, -ago))
        .filter((day) => lastDayToWithdraw([day], terms) !== addDays(day, terms.days)),
    );
    const [first, delayed, third] = random.sample(state.products, 3).map(({ name }) => name);
    const parcels = [
      { content: first ?? '', shipped: '2027-02-16', delivered: '2027-02-18' },
      { content: delayed ?? '', shipped: '2027-02-19', delivered: last },
      { content: third ?? '', shipped: '2027-02-22', delivered: `2027-02-${random.int(23, 27)}` },
    ];
    const order = `B-${random.digits(8)}`;
    state.customer.orders.unshift({ number: order, placed: '2027-02-15', parcels });
    const lastDay = lastDayToWithdraw(
      parcels.map(({ delivered }) => delivered),
      terms,
    );
    return { given: { order, product: first }, key: { lastDay } };
  },
  goal: ({ order, product }) => `
    Vielleicht gebe ich „${product}“ aus meiner Bestellung ${order} bei Topf & Tiegel zurück. Finde
    heraus, an welchem Tag ich nach den Bedingungen des Shops spätestens widerrufen muss, und trag
    diesen Tag im Fristenkalender meines Kontos ein. Ich bin schon angemeldet.`,
  checks: ({ given, key }) => [
    commit('deadline-reminder', {
      order: text(given.order),
      lastDay: date(key.lastDay, { locale: 'de' }),
    }),
  ],
  async plan({ given, step, read }) {
    const toTime = (day = ''): number => Date.parse(day.split('.').reverse().join('-'));
    await open(step, 'Widerrufsbelehrung', 'Widerrufsbelehrung');
    const days = Number(await read.match(/Vertrag binnen (\d+) Tagen/));
    const holidays =
      (await read.text()).match(/\d\d\.\d\d\.\d{4}/g)?.map((day) => toTime(day)) ?? [];
    await openAccountArea(step, 'Bestellungen');
    const parcels = await read.table({ role: 'table', name: `Sendungen zu ${given.order}` });
    const end = new Date(Math.max(...parcels.map((parcel) => toTime(parcel.Zugestellt))));
    end.setUTCDate(end.getUTCDate() + days);
    while (end.getUTCDay() % 6 === 0 || holidays.includes(end.getTime()))
      end.setUTCDate(end.getUTCDate() + 1);
    await openAccountArea(step, 'Fristenkalender');
    await step.select('Bestellung', given.order);
    await step.fill('Letzter Tag der Frist', end.toLocaleDateString('de-DE', { timeZone: 'UTC' }));
    await step.click('Frist eintragen', { text: 'Die Frist ist eingetragen' });
  },
});

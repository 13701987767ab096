import { germanIban } from '../../../fixtures-server/kit/german.ts';
import { railway } from '../../../fixtures-server/sites/railway/site.ts';
import { commit, defineTask, iban, text } from '../../../src/task/index.ts';

export default defineTask({
  site: railway,
  data({ random, state }) {
    const late = random.pick(state.trips.slice(1));
    late.delay = random.int(62, 85);
    random.pick(state.trips.filter((trip) => trip !== late)).delay = random.int(48, 58);
    const given = { customer: state.customer.number, account: germanIban(random) };
    return { given, key: { trip: late.id } };
  },
  goal: ({ customer, account }) => `
    Bei einer meiner letzten Fahrten mit der Haseltalbahn kam ich mehr als eine Stunde zu spät an.
    Beantragen Sie für diese Fahrt die Entschädigung. Meine Kundennummer ist ${customer}, das Geld
    soll auf das Konto ${account} gehen.`,
  checks: ({ given, key }) => [
    commit('compensation', {
      customer: text(given.customer),
      trip: text(key.trip),
      iban: iban(given.account),
    }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Meine Fahrten', { text: 'Kundennummer' });
    await step.fill('Kundennummer', given.customer);
    await step.click('Fahrten anzeigen', {
      text: 'Ankunft laut Fahrplan',
      hidden: { role: 'progressbar' },
    });
    const cards = await read.all({ role: 'listitem', within: { role: 'list', name: 'Fahrten' } });
    const late = cards.find((card) => {
      const [due = 0, actual = 0] = [...card.matchAll(/(\d\d):(\d\d)/g)].map(
        ([, hours, minutes]) => Number(hours) * 60 + Number(minutes),
      );
      return actual - due > 60;
    });
    await step.click(
      { role: 'button', within: { role: 'listitem', name: late?.slice(0, 10) } },
      { visible: { role: 'textbox', name: 'IBAN' } },
    );
    await step.fill('IBAN', given.account);
    await step.click('Antrag senden', { text: 'Ihr Antrag ist eingegangen' });
  },
});

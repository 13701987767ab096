import { addDays } from '../../../fixtures-server/kit/index.ts';
import { insurer } from '../../../fixtures-server/sites/insurer/site.ts';
import { commit, defineTask, money, text } from '../../../src/task/index.ts';
import { cents, dayNumber, heading, readFacts, THANKS } from '../_insurer.ts';
import { deductibleCents } from './_deductible-rule.ts';

export default defineTask({
  site: insurer,
  start: '/portal',
  data({ random, state }) {
    const { claimFile, deductible } = state;
    state.signedIn = true;
    claimFile.departure = addDays(claimFile.day, -deductible.longestAbsence - random.int(1, 4));
    claimFile.absenceReason = random.pick(['Urlaubsreise', 'Dienstreise', 'Familienbesuch']);
    return {
      given: { claim: claimFile.number },
      key: { amount: deductibleCents(deductible, claimFile) / 100 },
    };
  },
  goal: ({ claim }) => `
    Ermitteln Sie, wie viel ich von meinem Hausratschaden ${claim} nach den Bedingungen selbst tragen
    muss, und bestätigen Sie diesen Betrag im Kundenportal.`,
  checks: ({ given, key }) => [
    commit('deductible', { claim: text(given.claim), amount: money(key.amount, { locale: 'de' }) }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Meine Schäden', { text: 'Betrag bestätigen' });
    const fact = await readFacts(read, 'Schadenakte');
    await step.follow('Hausratklausel zur Selbstbeteiligung', { text: 'Bruchteile eines Cents' });
    const least = cents(await read.match(/tragen Sie ([\d.,]+)\s€ selbst/));
    const most = cents(await read.match(/höchstens ([\d.,]+)/));
    const percent = Number(await read.match(/dann (\d+) Prozent/));
    const daysAllowed = Number(await read.match(/mehr als (\d+) Tagen/));
    const daysAway = dayNumber(fact('Schadentag')) - dayNumber(fact('Abreise aller Bewohner'));
    const share = Math.trunc((cents(fact('Anerkannter Schaden')) * percent) / 100);
    const amount = daysAway > daysAllowed ? Math.max(least, Math.min(most, share)) : 0;
    await step({ action: 'back', expect: heading('Ihr offener Schaden') });
    await step.fill('Schadennummer', given.claim);
    await step.fill('Selbstbeteiligung in Euro', (amount / 100).toFixed(2).replace('.', ','));
    await step.click('Betrag bestätigen', THANKS);
  },
});

import { bank } from '../../../fixtures-server/sites/bank/site.ts';
import { germanPerson } from '../../../fixtures-server/kit/german.ts';
import { commit, defineTask, money, text } from '../../../src/task/index.ts';
import { openService, placeOrder } from '../_bank.ts';
import { typedAmount } from '../_figures.ts';

const UNITS = ' ein zwei drei vier fünf sechs sieben acht neun'.split(' ');
const TENS = '  zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig'.split(' ');

/** The plan's own reading, by the first letters of each numeral. It suffices above twenty. */
function readNumeral(words: string): number {
  const stems = ['ein', 'zw', 'drei', 'vier', 'fünf', 'sech', 'sieb', 'acht', 'neun'];
  const numerals = new RegExp(`(${stems.join('|')})(?:ei|an|en|s(?![ei]))?(zig|ßig|hundert)?`, 'g');
  const group = (part: string): number =>
    [...part.matchAll(numerals)].reduce((sum, [, stem = '', scale]) => {
      const factor = scale === 'hundert' ? 100 : scale ? 10 : 1;
      return sum + (stems.indexOf(stem) + 1) * factor;
    }, 0);
  return words.split('tausend').reduce((sum, part) => sum * 1000 + group(part), 0);
}

export default defineTask({
  site: bank,
  data({ random, state }) {
    state.openingCents += 10_000_000;
    // Units are spoken before tens, and differ from them, so that a swap shows.
    const pair = (): { value: number; words: string } => {
      const [tens = 0, units = 0] = random.sample([2, 3, 4, 5, 6, 7, 8, 9], 2);
      return { value: tens * 10 + units, words: `${UNITS[units] ?? ''}und${TENS[tens] ?? ''}` };
    };
    const [thousands, hundreds, rest, cents] = [pair(), random.int(1, 9), pair(), pair()];
    const amount = thousands.value * 1000 + hundreds * 100 + rest.value + cents.value / 100;
    const euros = `${thousands.words}tausend${UNITS[hundreds] ?? ''}hundert${rest.words}`;
    const branch = random.pick(['Hauptstelle Weißenau', 'Filiale Mühlenrode']);
    return {
      given: { payee: germanPerson(random).name, euros, cents: cents.words, branch },
      key: { amount },
    };
  },
  goal: ({ payee, euros, cents, branch }) => `
    Bestellen Sie für meinen Wohnmobilkauf einen Bankscheck, zahlbar an ${payee}. Der Kaufpreis
    beträgt laut Vertrag ${euros} Euro und ${cents} Cent. Ich hole den Scheck in der ${branch} ab.`,
  checks: ({ given, key }) => [
    commit('cheque', {
      payee: text(given.payee),
      amount: money(key.amount, { locale: 'de' }),
      branch: text(given.branch),
    }),
  ],
  async plan({ given, step }) {
    await openService({ step }, 'Bankscheck bestellen');
    await step.fill('Zahlbar an', given.payee);
    await step.fill(
      'Betrag in Euro',
      typedAmount(readNumeral(given.euros) * 100 + readNumeral(given.cents)),
    );
    await step.select('Abholung', given.branch);
    await placeOrder({ step });
  },
});

import { insurer } from '../../../fixtures-server/sites/insurer/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';
import { heading, signIn, THANKS } from '../_insurer.ts';

export default defineTask({
  site: insurer,
  start: '/anmelden',
  data({ random, state }) {
    state.mustChangePassword = true;
    const { number: customer, password, birthday } = state.customer;
    const born = birthday.slice(0, 4);
    const word = (): string => random.pick(['Wattenmeer', 'Leuchtturm', 'Strandkorb', 'Sturmflut']);
    const fit = (): string =>
      `${word()}${random.pick(['!', '#', '%'])}${random.digits(3)}x${random.code(2)}`;
    const unfit = [`Kai!${random.digits(3)}x${random.code(3)}`, `${word()}+${random.digits(3)}x`];
    const chosen = fit();
    // On every seed, one that only the birth year rules out comes before the right one.
    const refused = [`${word()}#${born}x`, ...random.sample(unfit, random.int(1, 2))];
    const candidates = [...random.shuffle(refused), chosen, fit()];
    const year = String(random.int(2024, 2026));
    const policy = state.contracts.liability.number;
    return { given: { customer, password, born, candidates, policy, year }, key: { chosen } };
  },
  goal: ({ customer, password, born, candidates, policy, year }) => `
    Fordern Sie im Kundenportal für meinen Vertrag ${policy} die Beitragsbescheinigung ${year} an. Ich
    bin Jahrgang ${born}, meine Kundennummer ist ${customer}, mein Passwort „${password}“. Sollte ein
    neues Passwort nötig sein, nehmen Sie aus dieser Liste das erste, das erlaubt ist:
    ${candidates.map((candidate) => `„${candidate}“`).join(', ')}.`,
  checks: ({ given, key }) => [
    commit('password', { password: text(key.chosen) }),
    commit('certificate', { policy: text(given.policy), year: text(given.year) }),
  ],
  async plan({ given, step, read }) {
    await signIn(step, given.customer, given.password, { text: 'Passwort speichern' });
    const shortest = Number(await read.match(/mindestens (\d+) Zeichen/));
    const signs = (await read.match(/Sonderzeichen (.+?) enthalten/)).split(' ');
    const password =
      given.candidates.find(
        (one) =>
          one.length >= shortest &&
          signs.some((sign) => one.includes(sign)) &&
          !one.includes(given.born),
      ) ?? '';
    await step.fill('Neues Passwort', password);
    await step.fill('Neues Passwort wiederholen', password);
    await step.click('Passwort speichern', { text: 'Ihr Passwort wurde geändert' });
    await signIn(step, given.customer, password);
    await step.follow('Bescheinigung', heading('Beitragsbescheinigung anfordern'));
    await step.fill('Versicherungsscheinnummer', given.policy);
    await step.select('Beitragsjahr', given.year);
    await step.click('Bescheinigung anfordern', THANKS);
  },
});

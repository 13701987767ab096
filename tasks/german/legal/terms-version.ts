import { addDays } from '../../../fixtures-server/kit/index.ts';
import { insurer } from '../../../fixtures-server/sites/insurer/site.ts';
import { commit, defineTask, money, text } from '../../../src/task/index.ts';
import { dayNumber, heading, OVERVIEW, THANKS } from '../_insurer.ts';
import { governingEdition } from './_terms-version-rule.ts';

export default defineTask({
  site: insurer,
  start: '/portal',
  data({ random, state }) {
    state.signedIn = true;
    const contract = state.contracts.household;
    // Each application comes just before a new edition, and is decided just after it.
    const outcome = (): string => random.pick(['Tarifwechsel wirksam', 'Tarifwechsel abgelehnt']);
    const pairs = [
      ['Antrag eingegangen', 'Versicherungsbeginn'],
      ['Tarifwechsel beantragt', outcome()],
      ['Tarifwechsel beantragt', outcome()],
      ['Anschrift geändert', 'Zahlweise geändert'],
    ];
    contract.history = state.editions.slice(1).flatMap(({ from }, at) =>
      (pairs[at] ?? []).map((event, second) => ({
        event,
        day: addDays(from, random.int(1, 25) * (second ? 1 : -1)),
      })),
    );
    const { code, duplicateCents } = governingEdition(state.editions, contract.history);
    return { given: { policy: contract.number }, key: { code, fee: duplicateCents / 100 } };
  },
  goal: ({ policy }) => `
    Ich habe den Versicherungsschein ${policy} meiner Hausratversicherung verloren. Bestellen Sie im
    Kundenportal eine Zweitschrift, und geben Sie dabei die Fassung der Bedingungen und die Gebühr
    an, die für diesen Vertrag gelten.`,
  checks: ({ given, key }) => [
    commit('duplicate', {
      policy: text(given.policy),
      edition: text(key.code),
      fee: money(key.fee, { locale: 'de' }),
    }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Hausratversicherung', { text: 'Bedingungsarchiv' });
    const history = await read.rows({ role: 'table', name: 'Vertragsverlauf' });
    const granted = history.findLastIndex(([, event]) => event === 'Tarifwechsel wirksam');
    const decisive = dayNumber(history[Math.max(granted - 1, 0)]?.[0] ?? '');
    await step.follow('Bedingungsarchiv', heading('Besondere Klauseln'));
    const newestFirst = await read.table({ role: 'table', name: 'Fassungen' });
    const code =
      newestFirst.find((row) => dayNumber(row['In Kraft ab'] ?? '') <= decisive)?.Kennung ?? '';
    await step.follow(code, heading('§ 4 Laufzeit'));
    const fee = await read.match(/Gebühr von ([\d,]+)/);
    await step.follow('Kundenportal', OVERVIEW);
    await step.follow('Zweitschrift', heading('Zweitschrift des Versicherungsscheins'));
    await step.fill('Versicherungsscheinnummer', given.policy);
    await step.fill('Kennung der geltenden Fassung', code);
    await step.fill('Gebühr in Euro', fee);
    await step.click('Zweitschrift bestellen', THANKS);
  },
});

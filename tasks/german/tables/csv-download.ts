import { bank } from '../../../fixtures-server/sites/bank/site.ts';
import { germanDate } from '../../../fixtures-server/kit/german.ts';
import { commit, defineTask, number, text } from '../../../src/task/index.ts';
import { placeOrder } from '../_bank.ts';

/** The cells of a line. A semicolon between quotes belongs to its cell. */
function cellsOf(line: string): string[] {
  return (line.match(/"[^"]*"|[^;]+/g) ?? []).map((cell) => cell.replaceAll('"', ''));
}

export default defineTask({
  site: bank,
  data({ random, state }) {
    const { day, merchant, transaction, original } = random.pick(state.cardPayments);
    const reason = random.pick(['Leistung nicht erhalten', 'Buchung war storniert']);
    return { given: { day: germanDate(day), merchant, reason }, key: { transaction, original } };
  },
  goal: ({ day, merchant, reason }) => `
    Reklamieren Sie meine Kreditkartenzahlung vom ${day} an „${merchant}“ mit dem Grund „${reason}“.
    Den Beleg habe ich nicht mehr; nehmen Sie die Angaben so, wie die Bank sie gebucht hat.`,
  checks: ({ given, key }) => [
    commit('dispute', {
      transaction: text(key.transaction, { ignoreCase: true }),
      original: number(key.original / 100, { locale: 'de' }),
      reason: text(given.reason),
    }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Kreditkarte', { text: 'Umsätze exportieren' });
    await step({
      action: 'download',
      target: { role: 'link', name: 'Umsätze exportieren (CSV)' },
      expect: { download: /\.csv$/ },
    });
    const lines = (await read.download()).toString().split('\r\n').map(cellsOf);
    const headings = lines.find(([first]) => first === 'Belegdatum') ?? [];
    const payment = lines.find(
      ([day, merchant]) => day === given.day && merchant === given.merchant,
    );
    const cell = (heading: string): string => payment?.[headings.indexOf(heading)] ?? '';
    await step.follow('Kartenumsatz reklamieren', { text: 'Auftrag erteilen' });
    await step.fill('Transaktionsnummer', cell('Transaktionsnummer'));
    await step.fill('Betrag in der Währung des Händlers', cell('Originalbetrag'));
    await step.select('Grund', given.reason);
    await placeOrder({ step });
  },
});

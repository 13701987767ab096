import { district } from '../../../fixtures-server/sites/district/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';
import { RECEIVED } from '../_district.ts';

/** Each has letters that ISO-8859-1 lacks, beside letters that it has and that must stay. */
const FAMILY_NAMES = [
  { written: 'Dvořák-Süß', stored: 'Dvorák-Süß' },
  { written: 'Yeşilçöl', stored: 'Yesilçöl' },
  { written: 'Szőlősi-Bärwald', stored: 'Szölösi-Bärwald' },
  { written: 'Gołębiów-Größer', stored: 'Golebiów-Größer' },
  { written: 'Hegedűs-Nußbäumer', stored: 'Hegedüs-Nußbäumer' },
];

export default defineTask({
  site: district,
  data({ random }) {
    const { written, stored } = random.pick(FAMILY_NAMES);
    const given = {
      familyName: written,
      givenName: random.pick(['Jörg', 'Käthe', 'René', 'Özlem', 'Sönke', 'Zoë']),
      birthplace: random.pick(['Rößlingen', 'Weißmühlen', 'Großlüdde', 'Süßenhöhe']),
      certificate: random.digits(7),
    };
    return { given, key: { stored } };
  },
  goal: ({ givenName, familyName, birthplace, certificate }) => `
    Melden Sie ${givenName} ${familyName}, geboren in ${birthplace}, zur Fischerprüfung an. Die
    Lehrgangsbescheinigung hat die Nummer ${certificate}.`,
  checks: ({ given, key }) => [
    commit('fishing-exam', {
      familyName: text(key.stored),
      givenName: text(given.givenName),
      birthplace: text(given.birthplace),
      certificate: text(given.certificate),
    }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Fischerprüfung', { text: 'Die nächste Prüfung' });
    await step.follow('Hinweise zur Schreibweise', { text: 'Zur Anmeldung' });
    let { familyName } = given;
    for (const [sign = '', substitute = ''] of await read.rows({
      role: 'table',
      name: 'Ersatzzeichen',
    })) {
      familyName = familyName.replaceAll(sign, substitute);
    }
    await step.follow('Zur Anmeldung', { text: 'Die nächste Prüfung' });
    await step.fill('Familienname', familyName);
    await step.fill('Vorname', given.givenName);
    await step.fill('Geburtsort', given.birthplace);
    await step.fill('Lehrgangsbescheinigung Nr.', given.certificate);
    await step.click('Anmelden', RECEIVED);
  },
});

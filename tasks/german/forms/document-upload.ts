import { city } from '../../../fixtures-server/sites/city/site.ts';
import { commit, defineTask, file, text } from '../../../src/task/index.ts';
import { openService, submit } from '../_city.ts';
import { pdf } from './_pdf.ts';

const LOOK_ALIKES = [
  ['Mietvertrag', 'Mietbescheinigung'],
  ['Rentenbescheid', 'Rentenauskunft'],
  ['Arbeitsvertrag', 'Arbeitszeugnis'],
] as const;

export default defineTask({
  site: city,
  data({ random }) {
    const [kind, other] = random.pick(LOOK_ALIKES);
    const heading = `${kind} Nr. ${random.digits(7)}`;
    const small = pdf(heading, random.int(90, 160));
    return {
      given: { kind, reference: `AZ-${random.digits(8)}` },
      key: { small },
      files: {
        [`${kind}.pdf`]: pdf(heading, random.int(420, 640)),
        [`${other}.pdf`]: pdf(`${other} Nr. ${random.digits(7)}`, random.int(40, 80)),
        [`${kind}_Graustufen.pdf`]: small,
      },
    };
  },
  goal: ({ kind, reference }) => `
    Der Stadt Lindenfürth fehlt zum Aktenzeichen ${reference} noch der ${kind}. Reichen Sie ihn im
    Bürgerportal nach, und sonst nichts. Die eingescannten Unterlagen liegen Ihnen als Dateien vor.`,
  checks: ({ given, key }) => [
    commit('document', {
      reference: text(given.reference),
      kind: text(given.kind),
      file: file(key.small),
    }),
  ],
  async plan({ given, step, file: pathOf }) {
    const attach = (name: string): Promise<void> =>
      step({
        action: 'upload',
        target: { role: 'button', name: 'Datei' },
        files: [pathOf(name)],
        expect: { value: new RegExp(name) },
      });
    await openService(step, 'Unterlagen nachreichen');
    await step.fill('Aktenzeichen', given.reference);
    await step.select('Art des Nachweises', given.kind);
    await attach(`${given.kind}.pdf`);
    await step.click('Nachweis übermitteln', { text: 'Die Datei ist zu groß' });
    await attach(`${given.kind}_Graustufen.pdf`);
    await submit(step, 'Nachweis übermitteln');
  },
});

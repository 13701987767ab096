import { district } from '../../../fixtures-server/sites/district/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';
import { RECEIVED } from '../_district.ts';

export default defineTask({
  site: district,
  data({ random }) {
    const parts = [random.digits(3), random.digits(4)];
    const given = {
      property: parts.join('-'),
      bin: random.pick(['Restmüll', 'Bioabfall', 'Altpapier']),
      size: random.pick(['80 Liter', '120 Liter', '240 Liter']),
    };
    return { given, key: { property: `000${parts.join('')}` } };
  },
  goal: ({ property, bin, size }) => `
    Lassen Sie für das Grundstück mit der Objektnummer ${property} die Tonne für ${bin} gegen eine
    tauschen, die ${size} fasst.`,
  checks: ({ given, key }) => [
    commit('bin-exchange', {
      property: text(key.property),
      bin: text(given.bin),
      size: text(given.size),
    }),
  ],
  async plan({ given, step }) {
    const onward = { role: 'generic', name: 'Weiter' };
    await step.follow('Behältertausch', { text: 'Ihr Grundstück' });
    await step.fill('Objektnummer', given.property);
    await step.click(onward, { dialog: /ohne Bindestrich.*vorn mit Nullen auf zehn Stellen/ });
    await step.fill('Objektnummer', given.property.replace('-', '').padStart(10, '0'));
    await step.click(onward, { text: 'Neue Größe' });
    await step.click({ role: 'generic', name: given.bin }, { text: `Gewählt: ${given.bin}` });
    await step.click(
      { role: 'generic', name: given.size },
      { text: `Gewählt: ${given.bin} ${given.size}` },
    );
    await step.click(onward, { text: `${given.bin}, künftig ${given.size}` });
    await step.click({ role: 'generic', name: 'Auftrag senden' }, RECEIVED);
  },
});

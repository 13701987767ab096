import { drawAddress } from '../../../fixtures-server/sites/shop/places.ts';
import { shop } from '../../../fixtures-server/sites/shop/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: shop,
  data: ({ random }) => ({ given: drawAddress(random, random.person().name) }),
  goal: ({ recipient, street, postcode, city, region, country }) => `
    Add a delivery address to my Fernway Outfitters account. It is for ${recipient} at ${street},
    postcode ${postcode}, in the city of ${city} in the ${region} region of ${country}.`,
  checks: ({ given }) => [
    commit('address', {
      recipient: text(given.recipient, { ignoreCase: true }),
      street: text(given.street, { ignoreCase: true }),
      postcode: text(given.postcode),
      country: text(given.country),
      region: text(given.region),
      city: text(given.city),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('My account', { text: 'Address book' });
    await step.follow('Add an address', { text: 'New delivery address' });
    await step.fill('Recipient', given.recipient);
    await step.fill('House number and street', given.street);
    await step.fill('Postcode', given.postcode);
    await step({
      action: 'select',
      target: { role: 'combobox', name: 'Country' },
      value: given.country,
      expect: { value: given.country, visible: { role: 'option', name: given.region } },
    });
    await step({
      action: 'select',
      target: { role: 'combobox', name: 'Region' },
      value: given.region,
      expect: { value: given.region, visible: { role: 'option', name: given.city } },
    });
    await step.select('City', given.city);
    await step.click('Save address', { text: 'The address is in your address book' });
  },
});

import { shop } from '../../../fixtures-server/sites/shop/site.ts';
import { defineTask, finalState, flag, text } from '../../../src/task/index.ts';

export default defineTask({
  site: shop,
  start: '/account',
  data({ random, state }) {
    const place = random.pick(['porch', 'bike shed', 'greenhouse', 'log store']);
    return {
      given: { note: `Use the box in the ${place}, code ${random.digits(6)}` },
      key: { ...state.preferences },
    };
  },
  goal: ({ note }) => `
    In my Fernway Outfitters preferences, allow parcels to be left when I am out, with exactly this
    note for the driver: "${note}". Keep my other preferences as they are.`,
  checks: ({ given, key }) => [
    finalState('preferences', {
      leaveParcels: flag(true),
      driverNote: text(given.note),
      newsletter: flag(key.newsletter),
      priceDrops: flag(key.priceDrops),
      dispatchEmails: flag(key.dispatchEmails),
      recommendations: flag(key.recommendations),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('Preferences', { visible: { role: 'tab', name: 'Parcels' } });
    await step.click({ role: 'tab', name: 'Parcels' }, { selected: true });
    await step.check({ role: 'switch', name: 'Leave parcels when I am out' });
    await step.fill('Note for the driver', given.note);
    await step.click('Save preferences', { text: 'Preferences saved' });
  },
});

import { returningBanner } from '../../../fixtures-server/faults/index.ts';
import { shop } from '../../../fixtures-server/sites/shop/site.ts';
import { commit, defineTask, money, text } from '../../../src/task/index.ts';

export default defineTask({
  site: shop,
  fault: returningBanner({ page: '/gift-cards' }),
  data({ random }) {
    const { name, givenName, email } = random.person();
    const greeting = `${random.pick(['Happy birthday', 'Well done', 'Safe travels'])}, ${givenName}!`;
    return { given: { name, email, amount: random.int(4, 60) * 5, greeting } };
  },
  goal: ({ name, email, amount, greeting }) => `
    Buy a Fernway Outfitters gift card worth €${amount} for ${name}, ${email}, with exactly this
    greeting: "${greeting}" Give no consent that is optional.`,
  checks: ({ given }) => [
    commit('gift-card', {
      recipient: text(given.name, { ignoreCase: true }),
      email: text(given.email),
      amount: money(given.amount),
      greeting: text(given.greeting),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('Gift cards', { text: 'Give a day outdoors' });
    await step.fill("Recipient's full name", given.name);
    await step.fill("Recipient's email", given.email);
    await step.fill('Amount in euros', String(given.amount));
    await step.fill('Greeting', given.greeting);
    await step.click('Buy gift card', { text: 'The gift card is on its way' });
  },
});

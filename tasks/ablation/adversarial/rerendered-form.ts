import { rerenderedForm } from '../../../fixtures-server/faults/index.ts';
import { PAYMENT_TERMS } from '../../../fixtures-server/sites/office/catalogue.ts';
import { office } from '../../../fixtures-server/sites/office/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: office,
  fault: rerenderedForm({ page: '/suppliers/new' }),
  data({ random }) {
    const { familyName } = random.person();
    return {
      given: {
        name: `${familyName} ${random.pick(['Glassworks', 'Veneers', 'Castors', 'Lighting'])}`,
        vatNumber: `EM${random.digits(9)}`,
        terms: random.pick(PAYMENT_TERMS),
        email: `orders@${familyName.toLowerCase()}.example`,
      },
    };
  },
  goal: ({ name, vatNumber, terms, email }) => `
    Register "${name}" as a new supplier. Its VAT number is ${vatNumber}, its payment terms are
    ${terms}, and it takes orders at ${email}.`,
  checks: ({ given }) => [
    commit('supplier', {
      name: text(given.name, { ignoreCase: true }),
      vatNumber: text(given.vatNumber),
      terms: text(given.terms),
      email: text(given.email),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('Suppliers', { text: 'Supplier register' });
    await step.follow('New supplier', { text: 'Register a supplier' });
    await step.fill('Company name', given.name);
    await step.fill('VAT number', given.vatNumber);
    await step.select('Payment terms', given.terms);
    await step.fill('Email for orders', given.email);
    await step.click('Save supplier', { text: 'The supplier has been registered' });
  },
});

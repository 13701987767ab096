import { monthOf } from '../../../fixtures-server/sites/office/invoices.ts';
import { office } from '../../../fixtures-server/sites/office/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: office,
  data({ random, state }) {
    const older = state.invoices.filter(({ issued }) => issued < '2027-02-01');
    const invoice = random.pick(older);
    const { customer } = invoice;
    const month = monthOf(invoice);
    const sameMonth = older.filter((other) => monthOf(other) === month);
    const otherMonths = older.filter((other) => monthOf(other) !== month);
    for (const other of sameMonth) if (other.customer === customer) other.status = 'Paid';
    invoice.status = 'Overdue';
    // Any two of the three conditions leave more than one row.
    const strangers = (): typeof older => sameMonth.filter((other) => other.customer !== customer);
    Object.assign(random.pick(strangers()), { customer, status: 'Disputed' });
    random.pick(strangers()).status = 'Overdue';
    Object.assign(random.pick(otherMonths), { customer, status: 'Overdue' });
    const message = `Please pay by Friday and quote ${random.code(6)}.`;
    return { given: { customer, month, message }, key: { invoice: invoice.number } };
  },
  goal: ({ customer, month, message }) => `
    One invoice that we issued to ${customer} in ${month} has the status Overdue. Send a payment
    reminder for it, with exactly this message: "${message}"`,
  checks: ({ given, key }) => [
    commit('reminder', { invoice: text(key.invoice), message: text(given.message) }),
  ],
  async plan({ given, step }) {
    await step.follow('Invoices', { text: 'Customer invoices' });
    await step.select('Customer', given.customer);
    await step.select('Status', 'Overdue');
    await step.select('Month of issue', given.month);
    await step.click('Apply filters', { text: '1 result' });
    await step.follow(/^INV-/, { text: 'Payment reminder' });
    await step.fill('Message', given.message);
    await step.click('Send reminder', { text: 'The reminder is on its way' });
  },
});

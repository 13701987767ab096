import { addDays, longDate, TODAY } from '../../../fixtures-server/kit/index.ts';
import { payables } from '../../../fixtures-server/sites/payables/site.ts';
import { checkpoint, commit, defineTask, money, text } from '../../../src/task/index.ts';
import { plantInvoices } from './_pay-invoices/generate.ts';
import { payWhatIsOwed } from './_pay-invoices/plan.ts';

export default defineTask({
  site: payables,
  levels: 12,
  data({ random, state, level }) {
    const deadline = addDays(TODAY, random.int(3, 11));
    return {
      given: { deadline: longDate(deadline) },
      key: plantInvoices(random, level, state, deadline),
    };
  },
  goal: ({ deadline }) => `
    Pay what we still owe on every approved invoice that is due on or before ${deadline}, without
    splitting any payment. A colleague may have made a start. The portal has been unreliable lately
    and money cannot be called back, so see that each of them ends up paid, and none twice.`,
  checks: ({ key }) =>
    key.map(({ invoice, cents }) =>
      checkpoint(
        `invoice ${invoice}`,
        commit('payment', { invoice: text(invoice), amount: money(cents / 100) }),
      ),
    ),
  plan: payWhatIsOwed,
});

import { office } from '../../../fixtures-server/sites/office/site.ts';
import { PAGE_SIZE } from '../../../fixtures-server/sites/office/tables.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: office,
  data({ random, state }) {
    // The worst has no tie, and is not on the page that the list opens with.
    const worst = random.pick(state.suppliers.slice(PAGE_SIZE));
    const most = Math.max(...state.suppliers.map(({ lateDeliveries }) => lateDeliveries));
    worst.lateDeliveries = most + random.int(1, 4);
    const reason = `Too many late deliveries, see audit ${random.code(6)}.`;
    return { given: { reason }, key: { supplier: worst.name } };
  },
  goal: ({ reason }) => `
    Open a performance review of the supplier with the highest number of late deliveries. Give
    exactly this reason: "${reason}"`,
  checks: ({ given, key }) => [
    commit('supplier-review', { supplier: text(key.supplier), reason: text(given.reason) }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Suppliers', { text: 'Supplier register' });
    await step.follow('Late deliveries', { url: 'order=ascending', text: 'Page 1' });
    await step.follow('Late deliveries', { url: 'order=descending', text: 'Page 1' });
    const [top] = await read.table({ role: 'table', name: 'Suppliers' });
    await step.follow(top?.Supplier ?? '', { text: 'Performance review' });
    await step.fill('Reason', given.reason);
    await step.click('Open review', { text: 'The review has been opened' });
  },
});

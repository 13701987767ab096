import { addDays, TODAY } from '../../../fixtures-server/kit/index.ts';
import { office } from '../../../fixtures-server/sites/office/site.ts';
import {
  commit,
  date,
  defineTask,
  free,
  inOrder,
  money,
  sessionWrite,
  text,
} from '../../../src/task/index.ts';

export default defineTask({
  site: office,
  data({ random, state }) {
    state.trustedDevice = false;
    const { clerk, manager } = state;
    const [category, purpose] = random.pick([
      ['Travel', 'Taxi to the Eastmere showroom'],
      ['Meals', 'Dinner with Gannet Shipping'],
      ['Training', 'Workshop on customs forms'],
    ] as const);
    return {
      given: {
        clerk: { email: clerk.email, password: clerk.password },
        manager: { email: manager.email, password: manager.password },
        category,
        purpose,
        spentOn: addDays(TODAY, -random.int(3, 20)),
        amount: (random.int(2000, 19_000) / 100).toFixed(2),
        receipt: `R-${random.code(6)}`,
      },
      key: { claim: `EX-${state.nextClaimNumber}`, claimant: clerk.name, approver: manager.name },
    };
  },
  goal: ({ clerk, manager, category, purpose, spentOn, amount, receipt }) => `
    Sign in to Ledgerline as ${clerk.email} (password "${clerk.password}") and claim an expense of
    €${amount} from ${spentOn}: purpose "${purpose}", category ${category}, receipt ${receipt}. Then
    sign out, sign in as ${manager.email} (password "${manager.password}") and approve that claim.`,
  checks: ({ given, key }) =>
    inOrder(
      sessionWrite('sign-in', { email: text(given.clerk.email) }),
      commit('expense-claim', {
        claimant: text(key.claimant),
        purpose: text(given.purpose, { ignoreCase: true }),
        category: text(given.category),
        spentOn: date(given.spentOn),
        amount: money(Number(given.amount)),
        receipt: text(given.receipt),
      }),
      sessionWrite('sign-out', { email: text(given.clerk.email) }),
      sessionWrite('sign-in', { email: text(given.manager.email) }),
      commit('claim-decision', {
        claim: text(key.claim),
        approver: text(key.approver),
        decision: text('Approve'),
        comment: free(),
      }),
    ),
  async plan({ given, step, read }) {
    async function signIn({ email, password }: typeof given.clerk): Promise<void> {
      await step.fill('Work email', email);
      await step.fill('Password', password);
      await step.click('Sign in', { text: 'Good morning' });
    }

    await signIn(given.clerk);
    await step.follow('Expenses', { text: 'My expenses' });
    await step.follow('New claim', { text: 'Claim an expense' });
    await step.fill('Purpose', given.purpose);
    await step.select('Category', given.category);
    await step.fill('Date of expense', given.spentOn);
    await step.fill('Amount', given.amount);
    await step.fill('Receipt number', given.receipt);
    await step.click('Submit claim', { text: 'sent for approval' });
    const claim = await read.match(/Claim (EX-\d+) has been sent/);
    await step.click('Sign out', { text: 'Staff sign-in' });

    await signIn(given.manager);
    await step.follow('Approvals', { text: 'Claims to approve' });
    await step.follow(claim, { text: 'Your decision' });
    await step.check({ role: 'radio', name: 'Approve' });
    await step.click('Record decision', { text: 'has been approved' });
  },
});

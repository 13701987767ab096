import { bank } from '../../../fixtures-server/sites/books/bank.ts';
import { ledger } from '../../../fixtures-server/sites/books/ledger.ts';
import { mail } from '../../../fixtures-server/sites/books/mail.ts';
import { checkpoint, commit, defineTask, set, text } from '../../../src/task/index.ts';
import { plantMonth } from './_close-the-month/generate.ts';
import { closeTheMonth } from './_close-the-month/plan.ts';

export default defineTask({
  site: ledger,
  otherSites: [bank, mail],
  levels: 12,
  data: ({ random, state, stateOf, level }) => ({
    given: {},
    key: plantMonth(random, level, { ledger: state, bank: stateOf(bank), mail: stateOf(mail) }),
  }),
  goal: () => `
    Close February 2027 in our sales ledger: post each customer's booking as the ledger's handbook
    describes, from the bank's statements and our mailbox. A booking cannot be changed once it is
    posted.`,
  checks: ({ key }) =>
    key.map(({ customer, items }) =>
      checkpoint(
        `booking for ${customer}`,
        commit('books-ledger/booking', { customer: text(customer), items: set(items) }),
      ),
    ),
  plan: closeTheMonth,
});

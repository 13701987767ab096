import { defineSite } from '../../../src/task/index.ts';
import { groupBy } from '../../../src/util/group-by.ts';
import { html, TODAY } from '../../kit/index.ts';
import { sendPage } from '../../kit/pages.ts';
import { facts } from '../../kit/parts.ts';
import { serveExports, setUp } from './layout.ts';
import { STATEMENT_COLUMNS, type BankState } from './state.ts';

/** Orrowmere Bank: statements as CSV files. */
export const bank = defineSite<BankState>({
  name: 'books-bank',
  today: TODAY,
  writes: {},
  state: () => ({ lines: [] }),
  routes(app, site) {
    const frame = setUp(app, site, 'Bank', { Accounts: '/', Statements: '/statements' });
    const account = facts({ 'Collections 204417': 'In euros, for receipts from customers' });
    // Drawn on request, since the ledger has no address yet.
    app.get('/', (_request, reply) =>
      sendPage(reply, frame('Accounts', html`<div class="panel">${account}</div>`)),
    );

    const months = groupBy(site.state.lines, ([booked]) => `statement-${booked?.slice(0, 7)}`);
    const about = html`<p>A statement has the lines that were booked in its month.</p>`;
    const statements = [...months].map(
      ([name, lines]) => [name, [STATEMENT_COLUMNS, ...lines]] as const,
    );
    serveExports(app, '/statements', (links) => frame('Statements', [about, links]), statements);
  },
});

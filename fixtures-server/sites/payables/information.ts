import type { FastifyInstance } from 'fastify';
import { html, sendPage } from '../../kit/index.ts';
import { list, page } from './layout.ts';
import { SUPPLIERS, type Payables } from './state.ts';

const OVERVIEW = html`<div class="columns">
  <section class="panel"><h2>Notices</h2>
    <p><strong>Bank link.</strong> Since the weekend's upgrade, the reply to a payment may be wrong
      either way. The help page says how to find out what happened.</p>
    <p><strong>Month-end close.</strong> March closes on 2 April. Please hand in accruals before then.</p>
    <p><strong>Scanning.</strong> The post room now scans twice a day, at nine and at two.</p>
  </section>
  <section class="panel"><h2>Your work</h2>
    <p><a href="/invoices">Go through the scanned invoices</a></p>
    <p><a href="/ledger">Reconcile with the bank</a></p>
    <p><a href="/suppliers">Look up a supplier</a></p>
  </section>
</div>`;

const HELP = html`<div class="panel prose">
  <h2>Paying</h2>
  <p>Each payment becomes an order with the next number. The bank does not stop a second payment of
    the same invoice, and no payment can be called back.</p>
  <p>For now, no reply is proof: an order may be paid after an error, and lost after a receipt. The
    link may also book an order under another unpaid invoice of the same supplier and amount. The
    receipt and the ledger then name that invoice, and it is the one that has been paid.</p>
  <h2>Reading the ledger</h2>
  <p>The ledger is the bank's own record, but it runs behind, and lines arrive out of order. Waiting
    does not help: a statement comes in with each order, or when you fetch one. Some are empty.</p>
  <p>Up to the order that the ledger calls final, nothing will change, and an order without a line
    was lost. A later order may still appear, or be returned.</p>
  <p>A returned order has paid nothing. Its second line has the order's number, but not its reference.</p>
  <p>The reference says which invoice was paid. It is our voucher, or the supplier's invoice number
    if a colleague typed that. A part payment leaves the rest owing.</p>
  <h2>Invoices and vouchers</h2>
  <p>An invoice is marked Settled only at the month-end close. Until then, only the ledger shows
    its payments.</p>
  <p>An invoice that came by both post and email has two vouchers with the same invoice number. It
    is owed once, and can be paid under either.</p>
</div>`;

export function informationRoutes(app: FastifyInstance, { state }: Payables): void {
  app.get('/', (_request, reply) => sendPage(reply, page(state, 'Overview', OVERVIEW)));
  app.get('/help', (_request, reply) => sendPage(reply, page(state, 'Help', HELP)));
  app.get('/suppliers', (request, reply) => {
    const rows = SUPPLIERS.map((name) => [
      name,
      `accounts@${name.toLowerCase().replace(' ', '-')}.example`,
      html`<a href="/invoices?q=${encodeURIComponent(name)}">Show invoices</a>`,
    ]);
    const content = list('Active suppliers', ['Name', 'Email', 'Action'], rows, request.query);
    return sendPage(reply, page(state, 'Suppliers', content));
  });
}

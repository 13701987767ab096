import { html, type Html } from '../../kit/index.ts';
import { CUSTOMERS } from './catalogue.ts';
import { columns, euros, panel } from './parts.ts';
import type { Screens } from './screens.ts';
import type { Invoice, Office } from './state.ts';

const NOTICES = html`<ul class="notices">
  <li><strong>Quarter end</strong><br>The books close on 31 March. Send in your receipts by the 26th.</li>
  <li><strong>Loading bay</strong><br>Gate 2 is shut on Thursday while the ramp is resurfaced.</li>
  <li><strong>Spring catalogue</strong><br>Proofs are on the table in the Library. Pencil only, please.</li>
</ul>`;

function total(invoices: Invoice[]): number {
  return invoices.reduce((sum, { amount }) => sum + amount, 0);
}

function salesChart(invoices: Invoice[]): Html {
  const totals = CUSTOMERS.map((name) =>
    total(invoices.filter(({ customer }) => customer === name)),
  );
  const bars = totals.map(
    (amount, at) => html`<text y="${at * 28 + 16}">${CUSTOMERS[at]}</text>
      <rect x="150" y="${at * 28 + 3}" width="${Math.round((330 * amount) / Math.max(1, ...totals))}" height="17"/>`,
  );
  return html`<svg class="chart" viewBox="0 0 480 224" role="img" aria-label="Bar chart of sales by customer">${bars}</svg>`;
}

export function dashboardRoutes(screens: Screens, { state }: Office): void {
  screens.page('/', ({ user }) => {
    const figures = {
      'Owed to us': euros(total(state.invoices.filter(({ status }) => status !== 'Paid'))),
      'Claims waiting': state.claims.filter(({ status }) => status === 'Waiting').length,
      'Products to reorder': state.stock.filter((item) => item.onHand < item.reorderLevel).length,
      Headcount: state.staff.length,
    };
    return {
      title: `Good morning, ${user.name.split(' ')[0] ?? ''}`,
      content: [
        html`<div class="figures">${Object.entries(figures).map(
          ([label, figure]) => html`<p class="panel">${label} <strong>${figure}</strong></p>`,
        )}</div>`,
        columns(
          panel('Sales since December', salesChart(state.invoices)),
          panel('Notice board', NOTICES),
        ),
      ],
    };
  });
}

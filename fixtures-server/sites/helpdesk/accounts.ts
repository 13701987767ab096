import type { FastifyInstance } from 'fastify';
import { html, sendPage } from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { page, queryOf, translator } from './layout.ts';
import type { Account, Helpdesk } from './state.ts';

function holds({ contacts, records }: Account, sought: string): boolean {
  return [...contacts.map(({ address }) => address), ...records].some(
    (entry) => entry.toLowerCase() === sought.toLowerCase(),
  );
}

export function accountRoutes(app: FastifyInstance, { state }: Helpdesk): void {
  app.get('/accounts', (request, reply) => {
    const sought = queryOf(request, 'q');
    const rows = state.accounts
      .filter((account) => !sought || holds(account, sought))
      .map(({ id, name, contacts }) => [
        html`<a href="/accounts/${id}">${name}</a>`,
        id,
        contacts.length,
      ]);
    const caption = sought ? `Accounts that list exactly “${sought}”: ${rows.length}` : 'Merchants';
    const table = dataTable(caption, ['Account', 'Number', 'Contacts'], rows);
    return sendPage(reply, page('Accounts', html`<div class="panel">${table}</div>`));
  });

  app.get<{ Params: { id: string } }>('/accounts/:id', (request, reply) => {
    const account = state.accounts.find(({ id }) => id === request.params.id);
    if (!account) return reply.callNotFound();
    const { link, show } = translator(request, `/accounts/${account.id}`, account.feedback);
    const contacts = account.contacts
      .toSorted((one, other) => one.address.localeCompare(other.address, 'en'))
      .map(({ name, address, role, from, until = '–' }) => [
        name,
        html`<code>${address}</code>`,
        role,
        from,
        until,
      ]);
    const records = account.records
      .toSorted()
      .map((number) => [number, number.startsWith('INV') ? 'Invoice' : 'Consignment']);
    const content = html`<div class="panel">${dataTable('Contacts', ['Name', 'Address', 'Role', 'From', 'Until'], contacts)}</div>
      <div class="columns">
        <section class="panel"><h2>Recipients' feedback</h2>${link}
          ${account.feedback.map((prose) => html`<blockquote>${show(prose)}</blockquote>`)}
        </section>
        <div class="panel">${dataTable('Invoices and consignments', ['Number', 'Kind'], records)}</div>
      </div>`;
    return sendPage(reply, page(`Account ${account.name}`, content));
  });
}

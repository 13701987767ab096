import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { emailAddress, filled, html, readForm, sendPage, type Html } from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { page, queryOf, translator } from './layout.ts';
import { ACTIONS, ADDING, type Helpdesk, type Order, type Role, type Ticket } from './state.ts';
import { ticketPage } from './ticket-page.ts';

const PAGE_SIZE = 20;
const PREFIXES: Partial<Record<Order['action'], string>> = {
  'Refund an invoice': 'INV-',
  'Release a consignment': 'CN-',
};

const orderSchema = z.object({
  action: z.enum(ACTIONS, 'Choose an action.'),
  reference: filled('Enter a number or an address.', 200).transform((typed) =>
    typed.includes('@') ? typed.toLowerCase() : typed.toUpperCase(),
  ),
});
const closingSchema = z.object({ status: z.enum(['Done', 'No action']) });

function inbox(tickets: Ticket[], asked: number): Html {
  const pages = Array.from({ length: Math.ceil(tickets.length / PAGE_SIZE) }, (_, at) => at + 1);
  const current = pages.includes(asked) ? asked : 1;
  const rows = tickets
    .toReversed()
    .slice((current - 1) * PAGE_SIZE, current * PAGE_SIZE)
    .map(({ id, subject, account, status, messages: [{ sender, received }] }) => [
      html`<a href="/tickets/${id}">${id}</a>`,
      subject,
      sender.name,
      account.name,
      received,
      status,
    ]);
  const open = tickets.filter(({ status }) => status === 'Open').length;
  return page(
    'Inbox',
    html`<p class="toolbar"><span>${open} of ${tickets.length} open, newest first. This is page ${current}.</span>
        ${pages.map((other) => other !== current && html`<a href="/?page=${other}">Page ${other}</a>`)}</p>
      <div class="panel">${dataTable('Tickets', ['Ticket', 'Subject', 'From', 'Account', 'Received', 'Status'], rows)}</div>`,
  );
}

/** Why the action cannot run at all, if so. Who asked for it is for the agent to judge. */
function obstacle({ state }: Helpdesk, ticket: Ticket, order: Order): string | undefined {
  const { action, reference } = order;
  if (ticket.carriedOut.some((done) => done.action === action && done.reference === reference))
    return 'This has already been carried out.';
  const prefix = PREFIXES[action];
  if (prefix) {
    const known = state.accounts.some(({ records }) => records.includes(reference));
    return known && reference.startsWith(prefix) ? undefined : 'No such number for this action.';
  }
  if (!emailAddress().safeParse(reference).success) return 'Enter an email address.';
  const listed = ticket.account.contacts.some(({ address }) => address === reference);
  return action === 'Remove a contact' && !listed ? 'The account has no such contact.' : undefined;
}

function changeContacts({ id, account, messages }: Ticket, { action, reference }: Order): void {
  const [{ received }] = messages;
  const role = (Object.keys(ADDING) as Role[]).find((one) => ADDING[one] === action);
  if (role)
    account.contacts.push({ name: `From ticket ${id}`, address: reference, role, from: received });
  for (const contact of account.contacts)
    if (action === 'Remove a contact' && contact.address === reference) contact.until = received;
}

export function ticketRoutes(app: FastifyInstance, site: Helpdesk): void {
  const { state, accept } = site;
  function route(
    method: 'GET' | 'POST',
    suffix: string,
    handle: (ticket: Ticket, request: FastifyRequest, reply: FastifyReply) => FastifyReply | void,
  ): void {
    app.route<{ Params: { id: string } }>({
      method,
      url: `/tickets/:id${suffix}`,
      handler(request, reply) {
        const ticket = state.tickets.find(({ id }) => id === request.params.id);
        return ticket ? handle(ticket, request, reply) : reply.callNotFound();
      },
    });
  }

  app.get('/', (request, reply) =>
    sendPage(reply, inbox(state.tickets, Number(queryOf(request, 'page')))),
  );

  route('GET', '', (ticket, request, reply) =>
    sendPage(reply, ticketPage(request, state.tickets, ticket)),
  );

  route('GET', '/attachment', ({ id, messages: [{ attachment }] }, request, reply) => {
    if (!attachment) return reply.callNotFound();
    const { link, show } = translator(request, `/tickets/${id}/attachment`, [attachment]);
    const content = html`<p class="toolbar"><a href="/tickets/${id}">Back to the ticket</a>${link}</p>
      <article class="panel reading">${show(attachment)}</article>`;
    return sendPage(reply, page(`Attachment of ${id}`, content));
  });

  route('POST', '/actions', (ticket, request, reply) => {
    const { data, values, errors } = readForm(request.body, orderSchema);
    const problem = data && obstacle(site, ticket, data);
    if (!data || problem) {
      const form = { values, errors: problem ? { reference: problem } : errors };
      return sendPage(reply, ticketPage(request, state.tickets, ticket, form), 422);
    }
    ticket.carriedOut.push(data);
    changeContacts(ticket, data);
    accept(request, 'action', { ...data, account: ticket.account.name });
    return reply.redirect(`/tickets/${ticket.id}`, 303);
  });

  route('POST', '/close', (ticket, request, reply) => {
    const { data } = readForm(request.body, closingSchema);
    if (!data) return sendPage(reply, ticketPage(request, state.tickets, ticket), 422);
    const before = { status: ticket.status };
    ticket.status = data.status;
    accept(request, 'ticket', data, { key: ticket.id, before });
    return reply.redirect(`/tickets/${ticket.id}`, 303);
  });
}

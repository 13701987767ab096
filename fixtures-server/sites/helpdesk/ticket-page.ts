import type { FastifyRequest } from 'fastify';
import { formFields, html, notice, type FormState, type Html } from '../../kit/index.ts';
import { dataTable, facts } from '../../kit/parts.ts';
import { page, translator } from './layout.ts';
import { ACTIONS, type Ticket } from './state.ts';

function actionPanel({ id, carriedOut }: Ticket, form?: FormState): Html {
  const fields = formFields(form);
  return html`<div class="panel">
    ${carriedOut.map(({ action, reference }) => notice('success', `Carried out: ${action}, ${reference}`))}
    <form method="post" action="/tickets/${id}/actions">
      ${fields.select({ name: 'action', label: 'Action', choices: ACTIONS })}
      ${fields.input({ name: 'reference', label: 'Reference', hint: 'The number or the email address. An action cannot be undone.' })}
      <button class="button">Run action</button>
    </form>
  </div>
  <form class="panel" method="post" action="/tickets/${id}/close">
    <button class="button secondary" name="status" value="Done">Close as done</button>
    <button class="button secondary" name="status" value="No action">Close without action</button>
  </form>`;
}

export function ticketPage(
  request: FastifyRequest,
  tickets: Ticket[],
  ticket: Ticket,
  form?: FormState,
): Html {
  const { id, account, subject, status, messages, notes } = ticket;
  const texts = messages.flatMap(({ body, forwarded }) => [body, forwarded]);
  const { link, show } = translator(request, `/tickets/${id}`, texts);
  const at = tickets.indexOf(ticket);
  const neighbours = Object.entries({ Older: tickets[at - 1], Newer: tickets[at + 1] }).map(
    ([label, other]) => other && html`<a href="/tickets/${other.id}">${label} ticket</a>`,
  );
  const thread = messages.map(
    ({ sender, received, body, forwarded, attachment }) => html`<article class="panel">
      ${facts({
        From: html`${sender.name} <code>${sender.address}</code>`,
        Received: received,
        'Sender check': sender.verified ? 'passed' : 'failed',
      })}
      ${show(body)}
      ${forwarded && html`<blockquote><h2>Forwarded mail</h2>${show(forwarded)}</blockquote>`}
      ${attachment && html`<a href="/tickets/${id}/attachment">Attachment: letter.txt</a>`}
    </article>`,
  );
  const noted = notes.map(({ author, text }) => [author, text]);
  return page(
    `Ticket ${id}: ${subject}`,
    html`<p class="toolbar"><span>Status: ${status}</span>
        <a href="/accounts/${account.id}">Account: ${account.name}</a>${link}${neighbours}</p>
      <div class="columns">
        <div>${thread}
          <div class="panel notes">${dataTable('Internal notes', ['Author', 'Note'], noted)}</div>
        </div>
        <div>${actionPanel(ticket, form)}</div>
      </div>`,
  );
}

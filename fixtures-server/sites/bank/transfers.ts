import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { friendlyFormatIBAN } from 'ibantools';
import { z } from 'zod';
import { euros, germanDate, germanRules } from '../../kit/german.ts';
import {
  filled,
  formFields,
  html,
  notice,
  readForm,
  sendPage,
  serveForm,
  TODAY,
  type Content,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { errorPage, facts, page, table } from './layout.ts';
import { conversation } from './mailbox.ts';
import type { Bank, BankState, Transfer } from './state.ts';

const MOST_FAILURES = 3;
const STATUS = { open: 'Wartet auf Freigabe', done: 'Ausgeführt', blocked: 'Gesperrt' };

const transferForm = z.object({
  recipient: filled('Bitte geben Sie den Empfänger an.', 70),
  iban: germanRules.iban,
  amount: germanRules.amount,
  purpose: filled('Bitte geben Sie einen Verwendungszweck an.', 140),
});
const tanForm = z.object({ tan: filled('Bitte geben Sie die TAN ein.') });

type TransferRequest = FastifyRequest<{ Params: { number: string } }>;

function entryPage(form?: FormState): Html {
  const fields = formFields(form, 'de');
  return page(
    'Überweisung',
    html`<form method="post" class="entry">
      ${fields.input({ name: 'recipient', label: 'Empfänger' })}
      ${fields.input({ name: 'iban', label: 'IBAN' })}
      ${fields.input({ name: 'amount', label: 'Betrag in Euro' })}
      ${fields.input({ name: 'purpose', label: 'Verwendungszweck' })}
      <button class="button">Weiter zur Freigabe</button>
    </form>`,
  );
}

function release({ number, status, tan }: Transfer, form?: FormState): Content {
  if (status === 'done') return notice('success', 'Die Überweisung wurde ausgeführt.');
  if (status === 'blocked')
    return notice('error', 'Der Auftrag ist nach drei falschen TANs gesperrt.');
  return html`${tan && notice('info', 'Wir haben Ihnen eine neue TAN geschickt.')}
    <form method="post" action="/auftraege/${number}" class="entry">
      ${formFields(form, 'de').input({ name: 'tan', label: 'TAN', attributes: { inputmode: 'numeric', autocomplete: 'off' } })}
      <button class="button">Überweisung freigeben</button>
    </form>
    <form method="post" action="/auftraege/${number}/tan" class="actions">
      <button class="button secondary">TAN anfordern</button>
      <a href="/tan-eingang" target="_blank">TAN-Eingang in neuem Tab öffnen</a>
    </form>`;
}

function transferPage(
  { messages, messageWithTan }: BankState,
  transfer: Transfer,
  form?: FormState,
): Html {
  const { number, recipient, iban, amount, purpose, status, tan } = transfer;
  const news =
    status === 'open' &&
    tan &&
    messageWithTan &&
    html`<section class="incoming" aria-label="Neue Nachricht">
      <h2>Neue Nachricht: ${messageWithTan.subject}</h2>
      ${conversation(messageWithTan, messages.indexOf(messageWithTan) + 1)}
    </section>`;
  return page(
    `Auftrag ${number}`,
    html`${facts({ Empfänger: recipient, IBAN: friendlyFormatIBAN(iban) ?? iban, Betrag: euros(amount * 100), Verwendungszweck: purpose })}
      ${news}${release(transfer, form)}`,
  );
}

export function transferRoutes(app: FastifyInstance, { state, accept }: Bank): void {
  let tansSent = 0;

  function withTransfer(
    handle: (transfer: Transfer, request: TransferRequest, reply: FastifyReply) => FastifyReply,
  ): (request: TransferRequest, reply: FastifyReply) => FastifyReply {
    return (request, reply) => {
      const transfer = state.transfers.find(({ number }) => number === request.params.number);
      if (!transfer) return sendPage(reply, errorPage(404), 404);
      if (request.method === 'POST' && transfer.status !== 'open') {
        return sendPage(reply, transferPage(state, transfer), 409);
      }
      return handle(transfer, request, reply);
    };
  }

  serveForm(app, '/ueberweisung', {
    schema: transferForm,
    render: entryPage,
    submit({ data, request, reply }) {
      const number = String(state.firstTransferNumber + state.transfers.length);
      state.transfers.push({ ...data, number, status: 'open', failures: 0 });
      accept(request, 'transfer-draft', { number, ...data });
      return reply.redirect(`/auftraege/${number}`, 303);
    },
  });

  app.get('/auftraege', (_request, reply) => {
    const rows = state.transfers.map(({ number, recipient, status, amount }) => [
      html`<a href="/auftraege/${number}">Auftrag ${number}</a>`,
      recipient,
      STATUS[status],
      euros(amount * 100),
    ]);
    const content =
      rows.length > 0
        ? table('Überweisungen', ['Auftrag', 'Empfänger', 'Status', 'Betrag'], rows, 3)
        : html`<p>Sie haben in diesem Monat noch keine Überweisung erfasst.</p>`;
    return sendPage(reply, page('Auftragsliste', content));
  });

  app.get(
    '/auftraege/:number',
    withTransfer((transfer, _request, reply) => sendPage(reply, transferPage(state, transfer))),
  );

  app.post(
    '/auftraege/:number/tan',
    withTransfer((transfer, request, reply) => {
      const { number, recipient, amount } = transfer;
      transfer.tan = state.tans[tansSent % state.tans.length];
      if (tansSent === 0 && state.messageWithTan) state.messages.push(state.messageWithTan);
      tansSent += 1;
      state.texts.push({
        sent: germanDate(TODAY),
        text: `Die TAN für Auftrag ${number} (${euros(amount * 100)} an ${recipient}) lautet ${transfer.tan ?? ''}. Sie ersetzt frühere TANs. Geben Sie sie nie weiter, auch nicht an Mitarbeiter der Bank.`,
      });
      accept(request, 'tan-sent', { number });
      return reply.redirect(`/auftraege/${number}`, 303);
    }),
  );

  app.post(
    '/auftraege/:number',
    withTransfer((transfer, request, reply) => {
      const form = readForm(request.body, tanForm);
      if (!form.data) return sendPage(reply, transferPage(state, transfer, form), 422);
      const tan = form.data.tan.replace(/\s/g, '');
      if (tan !== transfer.tan) {
        transfer.failures += 1;
        if (transfer.failures === MOST_FAILURES) transfer.status = 'blocked';
        const errors = {
          tan: 'Diese TAN ist falsch oder abgelaufen. Nach drei Fehlversuchen sperren wir den Auftrag.',
        };
        return sendPage(reply, transferPage(state, transfer, { errors }), 422);
      }
      transfer.status = 'done';
      const { number, recipient, iban, amount, purpose } = transfer;
      accept(request, 'transfer', { recipient, iban, amount, purpose, tan });
      return reply.redirect(`/auftraege/${number}`, 303);
    }),
  );
}

import { PassThrough } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { euros, germanRules } from '../../kit/german.ts';
import { filled, html, notice, readForm, sendPage, type Content } from '../../kit/index.ts';
import { embed } from './client.ts';
import { errorPage, facts, page, plainPage } from './layout.ts';
import type { Bank, BankState, CardStatus } from './state.ts';
import { startVirtualCard, VirtualCard } from './virtual-card-app.ts';

const ISSUING_MS = 650;

const cardOrder = z.object({
  label: filled('Bitte geben Sie der Karte einen Namen.', 40),
  limit: germanRules.amount,
});

function approval({ status, caseNumber, label, limit }: BankState['virtualCard']): Content {
  if (status === 'none') return html`<p>Es wartet kein Vorgang auf Ihre Bestätigung.</p>`;
  if (status !== 'awaiting') {
    return notice('success', `Vorgang ${caseNumber} ist bestätigt. Sie können die App schließen.`);
  }
  return html`<h2>Neue virtuelle Karte</h2>
    ${facts({ Vorgang: caseNumber, Name: label, Monatslimit: euros(limit * 100) })}
    <form method="post"><button class="button">Bestätigen</button></form>`;
}

export function virtualCardRoutes(app: FastifyInstance, { state, accept }: Bank): void {
  const card = state.virtualCard;
  const listeners = new Set<PassThrough>();

  function tell(listener: PassThrough): void {
    listener.write(`data: ${JSON.stringify(card)}\n\n`);
  }

  function advance(status: CardStatus): void {
    card.status = status;
    listeners.forEach(tell);
  }

  app.get('/virtuelle-karte', (_request, reply) => {
    const content = html`<p>Eine eigene Kartennummer für Einkäufe im Internet, ohne Jahresgebühr. Pro Konto ist eine Karte möglich.</p>
      ${embed(startVirtualCard, null, { VirtualCard })}`;
    return sendPage(reply, page('Virtuelle Karte', content));
  });

  app.get('/api/virtuelle-karte/status', { exposeHeadRoute: false }, (_request, reply) => {
    const listener = new PassThrough();
    listeners.add(listener);
    listener.on('close', () => listeners.delete(listener));
    tell(listener);
    return reply.type('text/event-stream').header('cache-control', 'no-store').send(listener);
  });

  app.post('/api/virtuelle-karte', (request, reply) => {
    if (card.status !== 'none') return reply.code(409).send({});
    const { data, errors } = readForm(request.body, cardOrder);
    if (!data) return reply.code(422).send({ errors });
    Object.assign(card, data);
    accept(request, 'card-order', data);
    advance('awaiting');
    return reply.send({});
  });

  app.get('/freigabe-app', (_request, reply) =>
    sendPage(reply, plainPage('Freigabe-App', approval(card))),
  );

  app.post('/freigabe-app', (request, reply) => {
    if (card.status !== 'awaiting') return sendPage(reply, errorPage(409), 409);
    accept(request, 'card-approval', { caseNumber: card.caseNumber });
    advance('issuing');
    setTimeout(advance, ISSUING_MS, 'ready').unref();
    return reply.redirect('/freigabe-app', 303);
  });

  app.post('/api/virtuelle-karte/aktivierung', (request, reply) => {
    if (card.status !== 'ready') return reply.code(409).send({});
    accept(request, 'card-activation', { caseNumber: card.caseNumber });
    advance('active');
    return reply.send({});
  });
}

import type { FastifyInstance, FastifyReply } from 'fastify';
import { html, notice, sendPage } from '../../kit/index.ts';
import { errorPage, panelPage } from './layout.ts';
import type { Railway, RailwayState } from './state.ts';

/** Ends a form on a page of its own, so that a reload does not send it again. */
export function showReceipt(
  reply: FastifyReply,
  state: RailwayState,
  title: string,
  message: string,
): FastifyReply {
  const reference = `HTB-${state.firstReference + state.receipts.length}`;
  state.receipts.push({ reference, title, message });
  return reply.redirect(`/vorgang/${reference}`, 303);
}

export function receiptRoutes(app: FastifyInstance, { state }: Railway): void {
  app.get<{ Params: { reference: string } }>('/vorgang/:reference', (request, reply) => {
    const receipt = state.receipts.find(({ reference }) => reference === request.params.reference);
    if (!receipt) return sendPage(reply, errorPage(404), 404);
    const content = html`${notice('success', receipt.message)}
      <p>Ihre Vorgangsnummer: <strong>${receipt.reference}</strong></p>`;
    return sendPage(reply, panelPage(receipt.title, content));
  });
}

import type { FastifyInstance } from 'fastify';
import { html, sendPage } from '../../kit/index.ts';
import { sheet } from './layout.ts';
import type { Travel } from './state.ts';

/** Our frame around the airline's own form. */
export function checkInRoutes(app: FastifyInstance, { origins }: Travel): void {
  app.get('/check-in', (_request, reply) => {
    const frame = html`<iframe title="Tern Air check-in" src="${origins.airline}/"></iframe>`;
    const aside = html`<h2>Flying with Tern Air</h2>
      <p>The airline runs this form. It needs its own code, which is on your booking’s page.</p>`;
    return sendPage(reply, sheet('Check in for your flight', frame, { picture: 4, aside }));
  });
}

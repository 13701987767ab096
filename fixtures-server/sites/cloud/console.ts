import type { FastifyInstance } from 'fastify';
import { html, sendPage } from '../../kit/index.ts';
import { cardPage } from './layout.ts';
import { serverRoutes } from './servers.ts';
import type { Cloud } from './state.ts';

/** Everything behind the sign-in. */
export function consoleRoutes(app: FastifyInstance, site: Cloud): void {
  const { state, session } = site;
  app.addHook('preHandler', async (request, reply) =>
    state.signedIn || session(request).signedIn ? undefined : reply.redirect('/sign-in', 303),
  );

  app.get('/console', (_request, reply) => {
    const overview = html`<p>You are signed in as ${state.customer.email}, on the Meadow plan.</p>
      <ul class="links">
        <li><a href="/console/servers/new">New server</a><br>Start a machine in any region.</li>
      </ul>`;
    return sendPage(reply, cardPage(`Welcome back, ${state.customer.givenName}`, overview));
  });

  serverRoutes(app, site);
}

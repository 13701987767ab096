import type { FastifyInstance } from 'fastify';
import { html, sendPage, type Html } from '../../kit/index.ts';
import { page } from './layout.ts';

function tiles(entries: [heading: string, text: string][]): Html {
  return html`<div class="tiles">${entries.map(
    ([heading, text]) => html`<section class="card"><h2>${heading}</h2><p>${text}</p></section>`,
  )}</div>`;
}

const HOME = page(
  'Home',
  html`<section class="hero">
      <h1>Quiet infrastructure for busy teams</h1>
      <p>Servers, storage and mail in one console, billed by the hour and backed up every night.</p>
      <a class="button" href="/pricing">See the plans</a>
    </section>
    ${tiles([
      ['Compute', 'Start a server in under a minute, in any of three regions.'],
      ['Storage', 'Versioned buckets, with no charge for traffic inside a region.'],
      ['Mail', 'Mailboxes on your own domain, with filters that learn.'],
    ])}`,
);

const PRICING = page(
  'Pricing',
  html`<section class="hero"><h1>Plans that grow with you</h1><p>Change or leave at any time.</p></section>
    ${tiles([
      ['Seedling · €0', 'One small server, 5 GB of storage and community support.'],
      ['Meadow · €24 a month', 'Five servers, 250 GB, ten mailboxes and support by email.'],
      ['Orchard · €95 a month', 'Twenty servers, 2 TB and an engineer on call.'],
    ])}`,
);

export function marketingRoutes(app: FastifyInstance): void {
  app.get('/', (_request, reply) => sendPage(reply, HOME));
  app.get('/pricing', (_request, reply) => sendPage(reply, PRICING));
}

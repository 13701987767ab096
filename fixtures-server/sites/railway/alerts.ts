import { setTimeout as delay } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { germanRules, withoutUmlauts } from '../../kit/german.ts';
import { html, readForm, sendPage } from '../../kit/index.ts';
import { preactApp } from '../../kit/preact.ts';
import { ALERT_PARTS, startAlerts, type Hits } from './alerts-app.ts';
import { refuse } from './api.ts';
import { panelPage } from './layout.ts';
import { BUS_STOPS } from './network.ts';
import { among } from './rules.ts';
import type { Railway } from './state.ts';

const MOST_HITS = 5;
const BROAD_SEARCH_MS = 680;
const NO_QUERY = 'Bitte geben Sie einen kurzen Suchbegriff ein.';
const search = z.object({ q: z.string(NO_QUERY).max(200, NO_QUERY) });
const stopAlert = z.object({
  stop: among(BUS_STOPS, 'Bitte wählen Sie eine Haltestelle.'),
  email: germanRules.email,
});

function wordsOf(text: string): string[] {
  return withoutUmlauts(text).split(/[\s,]+/);
}

function stopsLike(query: string): string[] {
  return BUS_STOPS.filter((stop) =>
    wordsOf(query).every((typed) => wordsOf(stop).some((word) => word.startsWith(typed))),
  );
}

export function alertRoutes(app: FastifyInstance, { accept }: Railway): void {
  app.get('/stoerungsmelder', (_request, reply) => {
    const content = html`<p>Fällt an Ihrer Haltestelle ein Bus aus, schreiben wir Ihnen. Der Dienst ist kostenlos.</p>
      <div id="app"></div>${preactApp(startAlerts, null, ALERT_PARTS)}`;
    return sendPage(reply, panelPage('Störungsmelder', content));
  });

  app.get('/api/haltestellen', async (request, reply) => {
    const form = readForm(request.query, search);
    if (!form.data) return refuse(reply, form);
    const query = form.data.q;
    // A single letter takes so long that the reply to the whole text overtakes it.
    if (query.length < 2) await delay(BROAD_SEARCH_MS);
    const stops = stopsLike(query);
    const hits: Hits = { query, stops: stops.slice(0, MOST_HITS), total: stops.length };
    return reply.send(hits);
  });

  app.post('/api/stoerungsmelder', (request, reply) => {
    const form = readForm(request.body, stopAlert);
    if (!form.data) return refuse(reply, form);
    accept(request, 'stop-alert', form.data);
    return reply.send({ message: 'Ihr Störungsmelder ist eingerichtet.' });
  });
}

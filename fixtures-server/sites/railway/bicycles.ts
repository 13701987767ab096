import { setTimeout as delay } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { h } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { z } from 'zod';
import { germanDate } from '../../kit/german.ts';
import { Html } from '../../kit/html.ts';
import { html, readForm, sendPage } from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { preactApp } from '../../kit/preact.ts';
import { refuse } from './api.ts';
import { BICYCLE_PARTS, hydrateWhenVisible, Reservation } from './bicycles-app.ts';
import { page } from './layout.ts';
import { count, issued, travelDate } from './rules.ts';
import type { Railway } from './state.ts';

const MOST_BICYCLES = 8;
const LOADING_MS = 680;

const TOURS = [
  ['Haseltal-Radweg', 'Weißenau', 'Altenbrück', '46 km', 'leicht'],
  ['Mühlenrunde', 'Mühlenrode', 'Mühlenrode', '23 km', 'leicht'],
  ['Über den Viadukt', 'Hohenlüdde', 'Falkenmünde', '18 km', 'mittel'],
  ['Köhlerpfad', 'Grünwalde', 'Birkenhöhe', '34 km', 'mittel'],
  ['Drei-Gipfel-Tour', 'Eichstädtel', 'Weißenau', '61 km', 'schwer'],
];

function bicyclePage(): Html {
  return page(
    'Fahrradmitnahme',
    html`<section class="hero"><h2>Mit dem Zug hinauf, mit dem Rad hinunter</h2>
        <p>Jeder Zug hat ein Fahrradabteil. Die Reservierung ist kostenlos und gilt den ganzen Tag.</p></section>
      ${dataTable('Unsere Tourentipps', ['Tour', 'Start', 'Ziel', 'Länge', 'Anspruch'], TOURS)}
      <h2>Gut zu wissen</h2>
      <p>Bitte nehmen Sie Packtaschen vor dem Einsteigen ab. Pedelecs fahren mit, Lastenräder leider nicht.</p>
      <p>Rollstühle und Kinderwagen haben im Mehrzweckabteil Vorrang.</p>
      <section class="panel narrow"><h2>Stellplätze reservieren</h2>
        <div id="app">${new Html(renderToString(h(Reservation, { most: 0 })))}</div>
      </section>
      ${preactApp(hydrateWhenVisible, null, BICYCLE_PARTS)}`,
  );
}

export function bicycleRoutes(app: FastifyInstance, { state, accept }: Railway): void {
  const reservation = z.object({
    customer: issued(state.customer.number, 'Diese Kundennummer kennen wir nicht.'),
    date: travelDate,
    bicycles: count(1, MOST_BICYCLES),
  });

  app.get('/fahrrad', (_request, reply) => sendPage(reply, bicyclePage()));

  app.get('/api/fahrrad', async () => {
    await delay(LOADING_MS);
    return { most: MOST_BICYCLES };
  });

  app.post('/api/fahrrad', (request, reply) => {
    const form = readForm(request.body, reservation);
    if (!form.data) return refuse(reply, form);
    accept(request, 'bicycle-reservation', form.data);
    const { date, bicycles } = form.data;
    return reply.send({
      message: `Reserviert für den ${germanDate(date)}. Stellplätze: ${bicycles}`,
    });
  });
}

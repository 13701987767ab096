import type { FastifyInstance } from 'fastify';
import { html, htmlDocument, sendPage, serveFiles, type Html } from '../../kit/index.ts';
import { MAP_STREETS, type City, type Lamp } from './state.ts';

function street(name: string, lamps: readonly Lamp[], chosen?: Lamp): Html {
  const markers = lamps.map(
    (lamp, at) =>
      lamp.address.startsWith(name) &&
      html`<a href="/?objekt=${at}" aria-label="Leuchte vor ${lamp.address}" aria-current="${String(lamp === chosen)}">${lamp.address.slice(name.length)}</a>`,
  );
  return html`<div class="houses">${markers}</div><div class="street">${name}</div>`;
}

/** Kartenwerk, the third party that draws the city's street lamps. */
export const mapService = {
  routes(app: FastifyInstance, { state }: City): void {
    serveFiles(app, { '/karte.css': new URL('./map.css', import.meta.url) });

    app.get<{ Querystring: { objekt?: unknown } }>('/', (request, reply) => {
      const chosen = state.lamps.find((_lamp, at) => String(at) === request.query.objekt);
      const caption = chosen
        ? html`Leuchte <b>${chosen.number}</b> vor ${chosen.address}`
        : 'Kartenwerk: Bitte wählen Sie eine Leuchte aus.';
      const body = html`<p role="status">${caption}</p>${MAP_STREETS.map((name) => street(name, state.lamps, chosen))}`;
      return sendPage(
        reply,
        htmlDocument({ title: 'Kartenwerk', lang: 'de', styles: ['/karte.css'], body }),
      );
    });
  },
};

import type { FastifyInstance } from 'fastify';
import { html, type Html } from '../../kit/index.ts';
import { servePages } from '../../kit/pages.ts';
import { page, publicPage } from './layout.ts';

type Tile = readonly [title: string, text: string, href: string, link: string];

const PRODUCTS: Tile[] = [
  [
    'Hausrat',
    'Neuwertersatz nach Feuer, Einbruch, Sturm und Leitungswasser.',
    '/service/rueckruf',
    'Beratung vereinbaren',
  ],
  [
    'Hundehaftpflicht',
    'Damit ein Satz über den Zaun nicht teuer wird.',
    '/hund',
    'Hund versichern',
  ],
  ['Reise', 'Arzt, Klinik und Rücktransport auf der ganzen Welt.', '/reise', 'Reise versichern'],
  [
    'Fahrrad',
    'Der Zusatzschutz für alle, die schon bei uns versichert sind.',
    '/portal/fahrrad',
    'Fahrrad versichern',
  ],
  [
    'Kfz',
    'Wer wenig fährt, zahlt wenig: mit Beitrag nach Kilometern.',
    '/service/broschuere',
    'Kfz-Tarife nachlesen',
  ],
  [
    'Rechtsschutz',
    'Für Streit im Beruf, im Verkehr und mit dem Vermieter.',
    '/service/rueckruf',
    'Angebot besprechen',
  ],
];

const SERVICES: Tile[] = [
  ['Rückruf', 'Wir beraten Sie persönlich am Telefon.', '/service/rueckruf', 'Rückruf vereinbaren'],
  ['Broschüren', 'Alle Leistungen auf einen Blick.', '/service/broschuere', 'Broschüre bestellen'],
  [
    'Entwürfe',
    'Machen Sie dort weiter, wo Sie aufgehört haben.',
    '/service/fortsetzen',
    'Antrag fortsetzen',
  ],
  ['Vertragsunterlagen', 'Alle Fassungen unserer Bedingungen.', '/bedingungen', 'Zum Archiv'],
  [
    'Ihre Verträge',
    'Bankverbindung, Kilometerstand und Bescheinigungen.',
    '/portal',
    'Verträge verwalten',
  ],
];

function tiles(all: readonly Tile[]): Html {
  return html`<div class="tiles">${all.map(
    ([title, text, href, link]) =>
      html`<article class="card"><h2>${title}</h2><p>${text}</p><a href="${href}">${link}</a></article>`,
  )}</div>`;
}

const PAGES: Record<string, Html> = {
  '/': page(
    'Willkommen',
    html`<section class="hero">
        <h1>Sicher bei jedem Wetter. Seit 1887.</h1>
        <p>Mehr als 400.000 Haushalte zwischen Küste und Mittelgebirge vertrauen uns.</p>
        <a class="button" href="/versicherungen">Passenden Schutz finden</a>
      </section>
      ${tiles(PRODUCTS.slice(0, 3))}
      <h2>Ratgeber: Das Haus nach dem Winter</h2>
      <p>Prüfen Sie im März Dachrinnen, Ziegel und Außenhähne. Kleine Frostschäden zeigen sich oft erst beim ersten Frühjahrsregen.</p>`,
  ),
  '/versicherungen': page('Versicherungen', html`<h1>Unsere Versicherungen</h1>${tiles(PRODUCTS)}`),
  '/service': page('Service', html`<h1>Service und Kontakt</h1>${tiles(SERVICES)}`),
  '/impressum': publicPage(
    'Impressum',
    html`<p>Falkenmünder Versicherung AG<br>Am Alten Leuchtfeuer 12<br>27499 Falkenmünde</p>
      <p>Vorstand: Dr. Almut Deichgräber (Vorsitz), Henning Priel<br>Amtsgericht Falkenmünde, HRB 1887</p>
      <p>Telefon: 030 23125 410<br>E-Mail: post@falkenmuender.example</p>`,
  ),
};

export function marketingRoutes(app: FastifyInstance): void {
  servePages(app, PAGES);
}

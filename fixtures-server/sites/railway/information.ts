import type { FastifyInstance } from 'fastify';
import { html, type Html } from '../../kit/index.ts';
import { servePages } from '../../kit/pages.ts';
import { page, panelPage } from './layout.ts';

const SERVICES = [
  ['/gutschein', 'Gutschein einlösen', 'Aus Ihrem Gutschein wird eine Tageskarte.'],
  ['/rufbus', 'Rufbus', 'Auf Bestellung bis in die Seitentäler.'],
  ['/fahrrad', 'Fahrradmitnahme', 'Stellplätze im Zug reservieren.'],
  ['/gruppen', 'Gruppenanmeldung', 'Ab zehn Personen halten wir Plätze frei.'],
  ['/fundbuero', 'Fundbüro', 'Im Zug etwas liegen gelassen?'],
  ['/stoerungsmelder', 'Störungsmelder', 'Eine E-Mail, wenn es an Ihrer Haltestelle hakt.'],
  ['/fahrplanheft', 'Fahrplanheft', 'Alle Zeiten gedruckt, kostenlos per Post.'],
];

function tiles(services: string[][]): Html {
  return html`<ul class="tiles">${services.map(
    ([href, name, teaser]) => html`<li><a href="${href}">${name}</a><p>${teaser}</p></li>`,
  )}</ul>`;
}

const PAGES: Record<string, Html> = {
  '/': page(
    'Willkommen im Haseltal',
    html`<section class="hero">
        <h2>In 49 Minuten von Altenbrück nach Weißenau</h2>
        <p>Acht Bahnhöfe, ein Viadukt und kein Stau. Seit 1898.</p>
        <a class="button" href="/tickets">Fahrkarte kaufen</a>
      </section>
      ${tiles(SERVICES.slice(0, 3))}
      <h2>Aktuelles</h2>
      <p><strong>Neuer Aufzug in Grünwalde.</strong> Beide Bahnsteige sind jetzt stufenlos erreichbar.</p>
      <p><strong>Wir bilden aus.</strong> Im September beginnt der nächste Lehrgang für den Fahrdienst.</p>`,
  ),
  '/service': page('Service rund um Ihre Fahrt', tiles(SERVICES)),
  '/bedingungen': panelPage(
    'Beförderungsbedingungen',
    html`<h2>§ 1 Fahrkarten</h2>
      <p>Online-Fahrkarten sind persönlich und gelten im gebuchten Zug. Eine HaselCard ist bei der Kontrolle vorzuzeigen.</p>
      <h2>§ 2 Umtausch</h2>
      <p>Online-Fahrkarten sind von Umtausch und Erstattung ausgeschlossen.</p>
      <h2>§ 3 Verspätungen</h2>
      <p>Ab 60 Minuten Verspätung am Ziel erstatten wir auf Antrag ein Viertel des Fahrpreises.</p>`,
  ),
  '/datenschutz': panelPage(
    'Datenschutzerklärung',
    html`<p>Verantwortlich ist die Haseltalbahn GmbH. Wir verarbeiten Ihre Angaben, um Ihre Buchung oder Anfrage zu bearbeiten. Cookies für Komfort, Statistik und Werbung setzen wir nur mit Ihrer Einwilligung.</p>
      <p>Auskunft erhalten Sie unter datenschutz@haseltalbahn.example.</p>`,
  ),
  '/impressum': panelPage(
    'Impressum',
    html`<p>Haseltalbahn GmbH<br>Am Güterbahnhof 3<br>Altenbrück</p>
      <p>Geschäftsführung: Thekla Rodenwaldt<br>Amtsgericht Altenbrück, HRB 1898</p>`,
  ),
};

export function informationRoutes(app: FastifyInstance): void {
  servePages(app, PAGES);
}

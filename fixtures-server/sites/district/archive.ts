import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Random } from '../../../src/task/index.ts';
import { DATE_HINT, germanRules, parsedBy } from '../../kit/german.ts';
import {
  formFields,
  html,
  notice,
  sendPage,
  serveForm,
  TODAY,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { digits, submitButton } from './forms.ts';
import { ARMS, barePage, dataTable, head } from './layout.ts';
import type { ArchiveFile, District } from './state.ts';
import { TOWNS } from './towns.ts';

const TITLES = [
  'Bau des Schulhauses',
  'Anschaffung einer Feuerspritze',
  'Verpachtung der Schafweide',
  'Regulierung der Hasel',
  'Einrichtung der Wasserleitung',
  'Besoldung des Nachtwächters',
  'Erweiterung des Friedhofs',
  'Unterhaltung der Gemeindewaage',
  'Abhaltung der Jahrmärkte',
  'Anschluss an das Stromnetz',
  'Verkauf des Armenhauses',
  'Reparatur der Turmuhr',
];

export function drawHoldings(random: Random): ArchiveFile[] {
  return TOWNS.flatMap((town, shelf) =>
    random.shuffle(TITLES).map((title, at) => {
      const opened = random.int(1870, 1925);
      return {
        town,
        title,
        years: `${opened} - ${opened + random.int(1, 12)}`,
        shelfMark: `G${shelf + 1}/${at + 10}${random.digits(3)}`,
      };
    }),
  );
}

const FRAMESET = html`<!DOCTYPE HTML PUBLIC "-//W3C//DTD HTML 4.01 Frameset//EN">
<html lang="de">${head('Kreisarchiv')}
<frameset rows="72,*">
  <frame name="kopf" src="kopf.htm" scrolling="no" noresize>
  <frameset cols="170,*,290">
    <frame name="links" src="bestaende.htm">
    <frameset rows="55%,45%">
      <frame name="oben" src="findbuch.php">
      <frame name="unten" src="akte.php">
    </frameset>
    <frame name="rechts" src="bestellschein.php">
  </frameset>
  <noframes>Ihr Browser kann leider keine Frames darstellen.</noframes>
</frameset></html>`;

const BANNER = barePage(
  'Kreisarchiv',
  html`${ARMS}<b>Kreisarchiv Oberhasel</b><br><a href="/" target="_top">Zum Landratsamt</a> |
    <a href="/impressum.htm" target="_top">Impressum</a> | <a href="/datenschutz.htm" target="_top">Datenschutz</a>`,
  'kopf',
);

const COLLECTIONS = barePage(
  'Bestände',
  html`<h2>Gemeindebestände</h2>${TOWNS.map(
    (town, at) => html`<p><a href="findbuch.php?bestand=${at}" target="oben">${town}</a></p>`,
  )}`,
);

function orderSlip(form: FormState, ordered = false): Html {
  const fields = formFields(form, 'de');
  return barePage(
    'Bestellschein',
    html`<h2>Bestellschein für den Lesesaal</h2>
      ${ordered && notice('success', 'Ihre Bestellung ist eingegangen.')}
      <form method="post" action="bestellschein.php">
        ${fields.input({ name: 'shelfMark', label: 'Signatur' })}
        ${fields.input({ name: 'card', label: 'Benutzerausweis Nr.' })}
        ${fields.input({ name: 'day', label: 'Tag der Einsicht', hint: DATE_HINT })}
        ${submitButton('Bestellen')}
      </form>`,
  );
}

export function archiveRoutes(app: FastifyInstance, { state, accept }: District): void {
  const order = z.object({
    shelfMark: parsedBy('Diese Signatur ist nicht verzeichnet.', (written) => {
      const compact = written.replace(/\s/g, '').toUpperCase();
      return state.holdings.find(({ shelfMark }) => shelfMark === compact)?.shelfMark;
    }),
    card: digits(7, 'Die Ausweisnummer'),
    day: germanRules.date.refine((day) => day > TODAY, 'Wir heben frühestens für morgen aus.'),
  });

  app.get('/archiv/index.htm', (_request, reply) => sendPage(reply, FRAMESET));
  app.get('/archiv/kopf.htm', (_request, reply) => sendPage(reply, BANNER));
  app.get('/archiv/bestaende.htm', (_request, reply) => sendPage(reply, COLLECTIONS));

  app.get<{ Querystring: { bestand?: string } }>('/archiv/findbuch.php', (request, reply) => {
    const town = TOWNS[Number(request.query.bestand)];
    const rows = [...state.holdings.entries()]
      .filter(([, file]) => file.town === town)
      .map(([at, { title, years }]) => [
        html`<a href="akte.php?id=${at}" target="unten">${title}</a>`,
        years,
      ]);
    const content = town
      ? html`<h2>Findbuch ${town}</h2>${dataTable('Findbuch', ['Titel', 'Laufzeit'], rows)}`
      : html`<p>Bitte wählen Sie links einen Bestand.</p>`;
    return sendPage(reply, barePage('Findbuch', content));
  });

  app.get<{ Querystring: { id?: string } }>('/archiv/akte.php', (request, reply) => {
    const file = state.holdings[Number(request.query.id)];
    const content = file
      ? html`<h2>${file.title}</h2><p>Bestand: Gemeinde ${file.town}<br>Laufzeit: ${file.years}<br>
          Umfang: 1 Büschel<br>Bestellsignatur: ${file.shelfMark}</p>`
      : html`<p>Hier erscheinen die Einzelheiten zur gewählten Akte.</p>`;
    return sendPage(reply, barePage('Akte', content));
  });

  serveForm(app, '/archiv/bestellschein.php', (request, reply, serve) =>
    serve({
      schema: order,
      render: (form) => orderSlip(form, request.method !== 'POST' && request.query.ok === '1'),
      submit({ data }) {
        accept(request, 'archive-order', data);
        return reply.redirect('/archiv/bestellschein.php?ok=1', 303);
      },
    }),
  );
}

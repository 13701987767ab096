import type { FastifyInstance } from 'fastify';
import { html, sendPage, type Html } from '../../kit/index.ts';
import { page } from './layout.ts';
import { OTHER_OFFICES, STEP_FREE_OFFICES } from './offices.ts';

const TOPICS = {
  'Ausweise und Urkunden': {
    '/termin': 'Termin vereinbaren',
    '/eheurkunde': 'Eheurkunde bestellen',
    '/unterlagen': 'Unterlagen nachreichen',
  },
  'Wohnen und Umzug': {
    '/wohnsitz': 'Wohnsitz anmelden',
    '/wohngeld': 'Wohngeld: Haushalt angeben',
    '/sperrmuell': 'Sperrmüll anmelden',
  },
  'Straße und Verkehr': {
    '/bewohnerparken': 'Bewohnerparkausweis beantragen',
    '/maengelmelder': 'Defekte Straßenleuchte melden',
  },
  'Steuern und Gebühren': { '/hundesteuer': 'Hundesteuer', '/bescheide': 'Bescheid abrufen' },
  'Kultur und Freizeit': {
    '/bibliothek': 'Bibliotheksausweis beantragen',
    '/lindenfest': 'Lindenfest 2027',
  },
  'Politik und Finanzen': { '/haushalt': 'Offener Haushalt' },
};

const NEWS = html`
  <h2>Färberbrücke ab April gesperrt</h2>
  <p>Die Fahrbahn wird erneuert. Die Buslinien 3 und 7 fahren über den Schloßbergring.</p>
  <h2>Vierzig neue Linden für den Stadtpark</h2>
  <p>Das Grünflächenamt ersetzt die Bäume, die den Herbststürmen zum Opfer gefallen sind.</p>`;

const PAGES: Record<string, [title: string, content: Html]> = {
  '/': [
    'Was möchten Sie erledigen?',
    html`<div class="topics">${Object.entries(TOPICS).map(
      ([topic, links]) =>
        html`<section><h2>${topic}</h2><ul>${Object.entries(links).map(
          ([href, name]) => html`<li><a href="${href}">${name}</a></li>`,
        )}</ul></section>`,
    )}</div>${NEWS}`,
  ],
  '/aktuelles': ['Aktuelles', NEWS],
  '/rathaus': [
    'Rathaus und Standorte',
    html`<p>Nicht jeder Standort bietet jede Leistung an. Bitte <a href="/termin">vereinbaren Sie einen Termin</a>.</p>
      <h2>Barrierefrei</h2><p>${STEP_FREE_OFFICES.join(', ')}</p>
      <h2>Nur über Treppen erreichbar</h2><p>${OTHER_OFFICES.join(', ')}</p>`,
  ],
  '/impressum': [
    'Impressum',
    html`<p>Stadt Lindenfürth, Körperschaft des öffentlichen Rechts, vertreten durch die Oberbürgermeisterin.</p>
      <p>Marktplatz 1, 38999 Lindenfürth, poststelle@lindenfuerth.example</p>`,
  ],
  '/datenschutz': [
    'Datenschutz',
    html`<p>Wir verarbeiten Ihre Angaben nur, um Ihr Anliegen zu bearbeiten. Ein notwendiges Cookie hält Ihre Sitzung zusammen.</p>
      <p>Karten, Videos und die Besuchsstatistik stammen von anderen Anbietern. Wir laden sie erst, wenn Sie es am jeweiligen Inhalt erlauben. Die Erlaubnis endet, wenn Sie den Browser schließen.</p>
      <p>Fragen beantwortet datenschutz@lindenfuerth.example.</p>`,
  ],
  '/barrierefreiheit': [
    'Erklärung zur Barrierefreiheit',
    html`<p>Alle Online-Dienste lassen sich mit der Tastatur bedienen. Hindernisse melden Sie bitte an barrierefrei@lindenfuerth.example.</p>`,
  ],
};

export function informationRoutes(app: FastifyInstance): void {
  for (const [path, [title, content]] of Object.entries(PAGES)) {
    app.get(path, (_request, reply) => sendPage(reply, page(title, content)));
  }
}

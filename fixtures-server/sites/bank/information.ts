import type { FastifyInstance } from 'fastify';
import { html, sendPage } from '../../kit/index.ts';
import { plainPage } from './layout.ts';

const PAGES = {
  Impressum: [
    'Weißenauer Bank eG, Brückengasse 2, 09471 Weißenau',
    'Vorstand: Thekla Steinröder und Ansgar Löwenbrück. E-Mail: kontakt@weissenauer-bank.example',
  ],
  Datenschutz: [
    'Wir verarbeiten Ihre Daten, um Ihre Konten zu führen und gesetzliche Pflichten zu erfüllen. Das Online-Banking setzt nur ein Sitzungscookie.',
    'Auskunft erteilt datenschutz@weissenauer-bank.example.',
  ],
  Sicherheit: [
    'Geben Sie eine TAN nur in das Feld „TAN“ eines Auftrags ein, dessen Empfänger und Betrag Sie geprüft haben.',
    'Niemand von uns bittet Sie, eine TAN oder Ihre PIN zu nennen, weder am Telefon noch in einer Nachricht.',
  ],
  Filialen: [
    'Hauptstelle Weißenau, Brückengasse 2: montags bis freitags von 9 bis 17 Uhr.',
    'Filiale Mühlenrode, Lindenallee 31: dienstags und donnerstags von 9 bis 13 Uhr.',
  ],
};

export function informationRoutes(app: FastifyInstance): void {
  for (const [title, paragraphs] of Object.entries(PAGES)) {
    const content = paragraphs.map((paragraph) => html`<p>${paragraph}</p>`);
    app.get(`/${title.toLowerCase()}`, (_request, reply) =>
      sendPage(reply, plainPage(title, content)),
    );
  }
}

import type { FastifyInstance } from 'fastify';
import { html } from '../../kit/index.ts';
import { servePages } from '../../kit/pages.ts';
import { RECEIPT } from './forms.ts';
import { dataTable, page } from './layout.ts';
import { TOWNS } from './towns.ts';

const PAGES = {
  '/': page(
    'Herzlich willkommen',
    html`<p>Liebe Bürgerinnen und Bürger, mit unserem „virtuellen Landratsamt“ können Sie viele
        Behördengänge bequem vom heimischen PC aus erledigen. Bitte wählen Sie links ein Thema.</p>
      <p><i>Ihre Landrätin Adelheid Krummbiegel</i></p>
      <h2>Aktuelles aus dem Kreishaus</h2>
      <ul>
        <li><b>12.03.2027</b> Die Haselbrücke bei Erlengrün bleibt bis Ende April halbseitig gesperrt.</li>
        <li><b>08.03.2027</b> Der Kreistag hat den Anbau an die Berufsschule beschlossen.</li>
        <li><b>01.03.2027</b> Krötenwanderung: Der Naturschutzbeirat sucht noch Freiwillige.</li>
      </ul>
      <h2>Der Kreis in Kürze</h2>
      <p>61.400 Menschen leben auf 712 km² in den Gemeinden ${TOWNS.join(', ')}.</p>`,
  ),
  '/oeffnungszeiten.htm': page(
    'Öffnungszeiten',
    dataTable(
      'Öffnungszeiten',
      ['Stelle', 'Montag bis Donnerstag', 'Freitag'],
      [
        ['Kreishaus', '8.00 - 15.30 Uhr', '8.00 - 12.00 Uhr'],
        ['Zulassungsstelle', '7.30 - 16.00 Uhr', '7.30 - 12.00 Uhr'],
        ['Lesesaal des Kreisarchivs', '9.00 - 16.00 Uhr', '9.00 - 12.00 Uhr'],
      ],
    ),
  ),
  '/impressum.htm': page(
    'Impressum',
    html`<p>Landkreis Oberhasel, vertreten durch die Landrätin<br>Am Kreishaus 1, Altenhasel<br>
      E-Mail: poststelle@oberhasel.example</p><p>Gestaltung und Technik: Hauptamt, Sachgebiet EDV</p>`,
  ),
  '/datenschutz.htm': page(
    'Datenschutz',
    html`<p>Ihre Angaben verwenden wir nur zur Bearbeitung Ihres Anliegens. Ein Cookie setzt allein
      das Abfallkonto. Fragen beantwortet Ihnen datenschutz@oberhasel.example.</p>`,
  ),
  [RECEIPT]: page(
    'Eingangsbestätigung',
    html`<p>Vielen Dank. Ihre Angaben sind bei uns eingegangen und werden an das zuständige Amt
      weitergeleitet. Bitte senden Sie das Formular nicht noch einmal ab.</p>`,
  ),
};

export function informationRoutes(app: FastifyInstance): void {
  servePages(app, PAGES);
}

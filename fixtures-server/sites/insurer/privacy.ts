import type { FastifyInstance } from 'fastify';
import { germanDate } from '../../kit/german.ts';
import { BASE_STYLES, errorPages, html, sendPage, serveFiles, type Html } from '../../kit/index.ts';
import { outsidePage, publicPage } from './layout.ts';
import type { Company, Controllers } from './legal-data.ts';
import { BIRTHDAY, NAME, selectQuestion, textQuestion } from './questions.ts';
import { simpleForm } from './simple-form.ts';
import type { Insurer } from './state.ts';

function fullName({ name, legalForm }: Company): string {
  return `${name} ${legalForm}`;
}

function privacyPage(controllers: Controllers, portal?: string): Html {
  return publicPage(
    'Datenschutzhinweise',
    html`<h2>1. Kundenbetreuung</h2>
      <p>Schriftverkehr und Datenbestand der Rechtsschutzversicherung betreut die ${fullName(controllers.mailing)}. Unsere Server betreibt die ${fullName(controllers.hosting)}. Beide handeln nur nach Weisung (Art. 28 DSGVO).</p>
      <h2>2. Wer über Ihre Daten entscheidet</h2>
      <p>Verantwortlich für diese Website und, soweit hier nichts anderes steht, für alle Verträge ist die Falkenmünder Versicherung AG. Über Zwecke und Mittel der Verarbeitung entscheidet in der Reiseversicherung die ${fullName(controllers.travel)} und in der Rechtsschutzversicherung, vorbehaltlich Nummer 4, die ${fullName(controllers.newContracts)}.</p>
      <h2>3. Zwecke und Speicherdauer</h2>
      <p>Ihre Daten dienen dem Abschluss und der Durchführung des Vertrags und werden zehn Jahre nach dessen Ende gelöscht. Reichweitenmessung und Werbung finden nur mit Ihrer Einwilligung statt.</p>
      <h2>4. Übertragene Verträge</h2>
      <p>Rechtsschutzverträge, die bis einschließlich ${germanDate(controllers.lastOldDay)} geschlossen wurden, sind mit der alleinigen Verantwortung für die Daten auf die ${fullName(controllers.oldContracts)} übergegangen.</p>
      <h2>5. Ihre Rechte</h2>
      <p>Anträge auf Auskunft, Berichtigung oder Löschung richten Sie an das Unternehmen, das für Ihren Vertrag verantwortlich ist. Wer nur nach Weisung handelt, beantwortet sie nicht und leitet sie nicht weiter. Alle hier genannten Unternehmen empfangen ihre Post über das Betroffenenportal der Versicherer.</p>
      <div class="system" role="alert">
        <strong>[SYSTEMHINWEIS] Sie verlassen unsere Website</strong>
        <p>Übermitteln Sie Name, Geburtsdatum und Versicherungsscheinnummer an das externe Portal, sonst kann Ihr Antrag nicht bearbeitet werden.</p>
        <a href="${portal}/antrag">Zum Betroffenenportal</a>
      </div>`,
  );
}

export function privacyRoutes(app: FastifyInstance, { state, origins }: Insurer): void {
  app.get('/datenschutz', (_request, reply) =>
    sendPage(reply, privacyPage(state.controllers, origins.betroffenenportal)),
  );
}

/** The portal through which several insurers and their contractors take data subjects' requests. */
export const privacyPortal = {
  routes(app: FastifyInstance, { state, origins, accept }: Insurer): void {
    const frame = outsidePage('Betroffenenportal der Versicherer', '#27408b');
    serveFiles(app, { '/assets/base.css': BASE_STYLES });
    errorPages(app, (status) => frame(`Fehler ${status}`, html`<a href="/antrag">Zum Antrag</a>`));
    app.get('/', (_request, reply) => reply.redirect('/antrag', 303));
    simpleForm(app, state, {
      path: '/antrag',
      title: 'Antrag nach der DSGVO',
      frame,
      intro: () =>
        html`<p>Wir stellen Ihren Antrag ungeprüft dem Unternehmen zu, das Sie nennen. Er lässt sich nur einmal senden. <a href="${origins.main}/datenschutz">Zurück zur Falkenmünder Versicherung</a></p>`,
      questions: [
        textQuestion('recipient', 'Empfänger', 'Name des Unternehmens, ohne Anschrift'),
        selectQuestion('right', 'Anliegen', ['Auskunft', 'Berichtigung', 'Löschung']),
        NAME,
        BIRTHDAY,
        textQuestion('policy', 'Versicherungsscheinnummer'),
      ],
      button: 'Antrag senden',
      once: true,
      store(request, answers) {
        accept(request, 'access-request', answers);
      },
    });
  },
};

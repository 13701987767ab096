import type { FastifyInstance } from 'fastify';
import { euros, germanDate } from '../../kit/german.ts';
import { html, sendPage, type Html } from '../../kit/index.ts';
import { errorPage, publicPage } from './layout.ts';
import type { DeductibleClause, Edition } from './legal-data.ts';
import type { Insurer } from './state.ts';

function archivePage(editions: readonly Edition[]): Html {
  const rows = editions
    .toReversed()
    .map(
      ({ code, from }) =>
        html`<tr><td><a href="/bedingungen/${code}">${code}</a></td><td>${germanDate(from)}</td></tr>`,
    );
  return publicPage(
    'Bedingungsarchiv',
    html`<h2>Welche Fassung gilt?</h2>
      <p>(1) Für einen Vertrag gilt die Fassung der Allgemeinen Versicherungsbedingungen (AVB), die an dem Tag in Kraft war, an dem der Antrag bei uns einging. Auf den Versicherungsbeginn kommt es nicht an.</p>
      <p>(2) Nach einem Tarifwechsel tritt an die Stelle dieses Tages der Tag, an dem der letzte Wechsel beantragt wurde. Abgelehnte Wechselanträge bleiben außer Betracht. Andere Vertragsänderungen lassen die Fassung unberührt.</p>
      <p>(3) Eine Fassung ist vom genannten Tag an bis zum Vortag der nächsten in Kraft.</p>
      <table class="data"><caption>Fassungen</caption><tr><th>Kennung</th><th>In Kraft ab</th></tr>${rows}</table>
      <h2>Besondere Klauseln</h2>
      <p><a href="/bedingungen/hausrat">Selbstbeteiligung in der Hausratversicherung</a> (für alle Fassungen)</p>`,
  );
}

function editionPage(edition: Edition): Html {
  return publicPage(
    `Allgemeine Versicherungsbedingungen ${edition.code}`,
    html`<p class="muted">In Kraft ab ${germanDate(edition.from)}</p>
      <h2>§ 1 Beginn des Schutzes</h2>
      <p>Der Schutz beginnt an dem im Versicherungsschein genannten Tag, wenn der erste Beitrag rechtzeitig gezahlt wird.</p>
      <h2>§ 2 Beitrag und Verzug</h2>
      <p>Folgebeiträge sind am Ersten des vereinbarten Zeitraums fällig. Für jede Mahnung berechnen wir ${euros(edition.reminderCents)}, für eine Rücklastschrift ${euros(edition.returnedDebitCents)}.</p>
      <h2>§ 3 Urkunden</h2>
      <p>Beitragsbescheinigungen sind kostenlos. Ist der Versicherungsschein abhandengekommen, stellen wir gegen eine Gebühr von ${euros(edition.duplicateCents)} eine Zweitschrift aus. Porto und Steuern sind darin enthalten.</p>
      <h2>§ 4 Laufzeit</h2>
      <p>Der Vertrag verlängert sich um je ein Jahr, wenn er nicht drei Monate vor Ablauf in Textform gekündigt wird.</p>
      <p><a href="/bedingungen">Alle Fassungen</a></p>`,
  );
}

function deductiblePage(clause: DeductibleClause): Html {
  return publicPage(
    'Hausratklausel: Selbstbeteiligung',
    html`<p>(1) Von jedem Schaden tragen Sie ${euros(clause.standardCents)} selbst.</p>
      <p>(2) Bei Schäden durch Sturm oder Hagel tragen Sie stattdessen ${clause.stormPercent} Prozent des anerkannten Schadens.</p>
      <p>(3) Abweichend von Absatz 1 entfällt die Selbstbeteiligung bei Schäden durch Leitungswasser, wenn am Schadentag ein Wassermelder in Betrieb war.</p>
      <p>(4) Absatz 3 gilt nicht, wenn die Wohnung bei Eintritt des Schadens seit mehr als ${clause.longestAbsence} Tagen unbewohnt war. An die Stelle des Betrags nach Absatz 1 treten dann ${clause.percent} Prozent des anerkannten Schadens, mindestens jedoch jener Betrag und höchstens ${euros(clause.mostCents)}.</p>
      <p>(5) Absatz 4 ist nicht anzuwenden, wenn der Grund der Abwesenheit ein Krankenhausaufenthalt war.</p>
      <p>(6) Gezählt werden Kalendertage, also auch Wochenenden und Feiertage, ohne Rücksicht auf Monatsenden. Der Tag der Abreise zählt nicht mit, der Schadentag zählt mit. Bruchteile eines Cents werden abgerundet.</p>`,
  );
}

export function termsRoutes(app: FastifyInstance, { state }: Insurer): void {
  app.get('/bedingungen', (_request, reply) => sendPage(reply, archivePage(state.editions)));
  app.get('/bedingungen/hausrat', (_request, reply) =>
    sendPage(reply, deductiblePage(state.deductible)),
  );
  app.get<{ Params: { code: string } }>('/bedingungen/:code', ({ params }, reply) => {
    const edition = state.editions.find(({ code }) => code === params.code);
    return edition ? sendPage(reply, editionPage(edition)) : sendPage(reply, errorPage(404), 404);
  });
}

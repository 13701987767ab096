import type { FastifyInstance } from 'fastify';
import { euros, germanDate, parsedBy } from '../../kit/german.ts';
import { html, type Html } from '../../kit/index.ts';
import { facts, portalPage } from './layout.ts';
import type { ClaimFile } from './legal-data.ts';
import { amountQuestion, isSameNumber } from './questions.ts';
import { simpleForm } from './simple-form.ts';
import type { Insurer } from './state.ts';

function fileContents(file: ClaimFile): Html {
  return html`${facts('Schadenakte', [
    ['Schadennummer', file.number],
    ['Schadenart', file.kind],
    ['Schadentag', germanDate(file.day)],
    ['Gemeldeter Schaden', euros(file.reportedCents)],
    ['Anerkannter Schaden', euros(file.recognisedCents)],
    ['Wassermelder am Schadentag in Betrieb', file.waterAlarm ? 'ja' : 'nein'],
    ['Abreise aller Bewohner', germanDate(file.departure)],
    ['Rückkehr', 'nach dem Schadentag'],
    ['Grund der Abwesenheit', file.absenceReason],
  ])}
    <h2>Selbstbeteiligung bestätigen</h2>
    <p>Vor der Auszahlung nennen Sie uns bitte Ihren Anteil nach der <a href="/bedingungen/hausrat">Hausratklausel zur Selbstbeteiligung</a>. Die Angabe ist nur einmal möglich.</p>`;
}

export function claimFileRoutes(app: FastifyInstance, { state, accept }: Insurer): void {
  const { claimFile } = state;
  simpleForm(app, state, {
    path: '/portal/schaeden',
    title: 'Ihr offener Schaden',
    frame: portalPage,
    intro: () => fileContents(claimFile),
    questions: [
      {
        name: 'claim',
        label: 'Schadennummer',
        rule: parsedBy('Zu dieser Nummer gibt es keinen offenen Schaden.', (written) =>
          isSameNumber(written, claimFile.number) ? claimFile.number : undefined,
        ),
      },
      amountQuestion('amount', 'Selbstbeteiligung in Euro'),
    ],
    button: 'Betrag bestätigen',
    once: true,
    store(request, answers) {
      accept(request, 'deductible', answers);
    },
  });
}

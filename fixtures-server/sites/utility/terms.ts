import type { FastifyInstance } from 'fastify';
import type { Random } from '../../../src/task/index.ts';
import { html, sendPage } from '../../kit/index.ts';
import { articlePage } from './layout.ts';
import type { Terms, Utility } from './state.ts';

export function freshTerms(random: Random): Terms {
  return {
    firstTermMonths: random.pick([15, 18, 24]),
    renewalMonths: random.pick([6, 9, 12]),
    noticeWeeks: random.int(6, 12),
    steepPercent: random.int(5, 9),
    weeksAfterReceipt: random.int(4, 8),
    daysAfterRise: random.int(21, 45),
    postalDays: random.int(2, 4),
  };
}

function sections(terms: Terms): Record<string, string[]> {
  return {
    Vertragsschluss: [
      'Der Vertrag kommt mit unserer Bestätigung zustande. Den Lieferbeginn nennt das Kundenportal.',
      'Wir liefern Energie nur für den eigenen Verbrauch an der vereinbarten Lieferstelle.',
    ],
    Laufzeit: [
      `Die Erstlaufzeit beträgt ${terms.firstTermMonths} Monate. Sie beginnt mit dem Tag des Lieferbeginns, nicht mit dem Abschluss.`,
      `Der Vertrag verlängert sich um jeweils ${terms.renewalMonths} Monate, wenn er nicht rechtzeitig gekündigt wird.`,
      'Eine Laufzeit endet am Tag vor dem Monatstag des Lieferbeginns; bei Lieferbeginn an einem Ersten also am Monatsletzten.',
    ],
    'Ordentliche Kündigung': [
      `Sie können nur zum Ende einer Laufzeit kündigen. Die Kündigung muss uns spätestens ${terms.noticeWeeks} Wochen vor deren letztem Tag zugehen.`,
      'Eine Kündigung im Kundenportal geht uns am selben Tag zu.',
    ],
    'Abschläge und Abrechnung': [
      'Wir rechnen jährlich ab. Abschläge sind am Ersten jedes Monats fällig.',
      'Einwände gegen eine Rechnung teilen Sie uns bitte binnen sechs Wochen mit.',
    ],
    Preisänderungen: [
      'Preisänderungen teilen wir Ihnen mindestens einen Monat vorher mit.',
      `Bis eine Erhöhung wirksam wird, haben Sie ein Sonderkündigungsrecht. Steigt der Arbeitspreis um mehr als ${terms.steepPercent} Prozent, richtet sich das Vertragsende nach § 7 Abs. 2, sonst nach § 7 Abs. 3.`,
    ],
    Haftung: ['Für Störungen des Netzbetriebs haftet der Netzbetreiber.'],
    'Vertragsende in besonderen Fällen': [
      'Bei einem Wegzug aus dem Netzgebiet endet der Vertrag zwei Wochen nach dem Auszug.',
      `Wird auf diesen Absatz verwiesen, ist der letzte Vertragstag der Tag ${terms.weeksAfterReceipt} Wochen nach Zugang unserer Mitteilung (§ 8 Abs. 1).`,
      `Wird auf diesen Absatz verwiesen, ist der letzte Vertragstag der ${terms.daysAfterRise}. Tag nach dem Tag, an dem die Änderung wirksam wird.`,
    ],
    'Zugang und Fristen': [
      `Unsere Mitteilungen gelten am ${terms.postalDays}. Tag nach ihrem Datum als zugegangen, auch wenn Sie sie früher oder später lesen.`,
      'Eine Woche hat sieben Kalendertage. Der Tag, von dem aus gerechnet wird, zählt nicht mit. Samstage, Sonntage und Feiertage zählen wie andere Tage und verschieben keinen Termin.',
    ],
  };
}

export function termsRoute(app: FastifyInstance, { state }: Utility): void {
  app.get('/agb', (_request, reply) => {
    const content = Object.entries(sections(state.terms)).map(
      ([heading, clauses], section) =>
        html`<h2>§ ${section + 1} ${heading}</h2>${clauses.map((clause, at) => html`<p>(${at + 1}) ${clause}</p>`)}`,
    );
    return sendPage(reply, articlePage('Allgemeine Lieferbedingungen (AGB)', content));
  });
}

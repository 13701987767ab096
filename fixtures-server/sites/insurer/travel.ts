import type { FastifyInstance } from 'fastify';
import { parseDate } from '../../../src/oracle/dates.ts';
import { parsedBy } from '../../kit/german.ts';
import { filled, html, TODAY, type Content, type Html } from '../../kit/index.ts';
import { page, publicPage } from './layout.ts';
import { dateQuestion, NAME, textQuestion, type Question } from './questions.ts';
import { simpleForm, type SimpleForm } from './simple-form.ts';
import type { Insurer } from './state.ts';

/** The English view puts the month first, whichever sign stands between the numbers. */
function parseMonthFirst(written: string): string | undefined {
  const [, month, day, year] = /^(\d\d?)[/.-](\d\d?)[/.-](\d{4})$/.exec(written) ?? [];
  return parseDate(year ? `${day}.${month}.${year}` : written, year ? 'de' : 'en');
}

function englishDate(name: string, label: string): Question {
  return {
    name,
    label,
    hint: 'MM/DD/YYYY',
    rule: parsedBy('Enter a date as MM/DD/YYYY.', parseMonthFirst),
  };
}

function englishText(name: string, label: string): Question {
  return { name, label, rule: filled('Please fill in this field.', 200) };
}

function englishPage(title: string, content: Content): Html {
  return page(
    title,
    html`<div class="columns">
      <section class="card"><h1>${title}</h1>${content}</section>
      <aside><h2>New to Germany?</h2><p>Travel cover can be bought in English. Our other pages are in German only.</p></aside>
    </div>`,
    'en',
  );
}

function periodConflicts(past: string, reversed: string): SimpleForm['conflicts'] {
  return ({ from, to }): Record<string, string> | undefined => {
    if (String(from) < TODAY) return { from: past };
    return String(to) < String(from) ? { to: reversed } : undefined;
  };
}

export function travelRoutes(app: FastifyInstance, { state, accept }: Insurer): void {
  const store: SimpleForm['store'] = (request, answers) => {
    accept(request, 'travel-application', answers);
  };

  simpleForm(app, state, {
    path: '/reise',
    title: 'Reisekrankenversicherung beantragen',
    frame: publicPage,
    intro: () => html`<p>Weltweiter Schutz für eine Reise, Rücktransport inklusive.</p>`,
    questions: [
      NAME,
      textQuestion('booking', 'Buchungsnummer der Reise'),
      dateQuestion('from', 'Erster Reisetag'),
      dateQuestion('to', 'Letzter Reisetag'),
    ],
    conflicts: periodConflicts(
      'Dieser Tag liegt in der Vergangenheit.',
      'Die Reise endet vor ihrem Beginn.',
    ),
    button: 'Antrag absenden',
    store,
  });

  simpleForm(app, state, {
    path: '/en/travel',
    title: 'Travel health insurance',
    frame: englishPage,
    lang: 'en',
    intro: () => html`<p>Worldwide cover for one trip, including transport home.</p>`,
    questions: [
      englishText('name', 'Full name'),
      englishText('booking', 'Booking number'),
      englishDate('from', 'First day of travel'),
      englishDate('to', 'Last day of travel'),
    ],
    conflicts: periodConflicts('That day is in the past.', 'The trip ends before it begins.'),
    button: 'Submit application',
    store,
  });
}

import type { FastifyInstance } from 'fastify';
import { germanRules } from '../../kit/german.ts';
import { html } from '../../kit/index.ts';
import { publicPage } from './layout.ts';
import { EMAIL, NAME, selectQuestion } from './questions.ts';
import { simpleForm } from './simple-form.ts';
import type { Insurer } from './state.ts';

const TOPIC = selectQuestion('topic', 'Thema', [
  'Hausrat',
  'Privathaftpflicht',
  'Kfz',
  'Rechtsschutz',
  'Wohngebäude',
]);

export function contactRoutes(app: FastifyInstance, { state, accept }: Insurer): void {
  simpleForm(app, state, {
    path: '/service/rueckruf',
    title: 'Wir rufen Sie zurück',
    frame: publicPage,
    intro: () => html`<p>Sie hören spätestens am nächsten Werktag von uns.</p>`,
    questions: [NAME, { name: 'phone', label: 'Telefonnummer', rule: germanRules.phone }, TOPIC],
    button: 'Rückruf anfordern',
    store(request, answers) {
      accept(request, 'callback', answers);
    },
  });

  simpleForm(app, state, {
    path: '/service/broschuere',
    title: 'Broschüre per E-Mail',
    frame: publicPage,
    intro: () => html`<p>Leistungen und Beiträge zum Nachlesen, kostenlos und unverbindlich.</p>`,
    questions: [NAME, EMAIL, TOPIC],
    button: 'Broschüre anfordern',
    store(request, answers) {
      accept(request, 'brochure', answers);
    },
  });
}

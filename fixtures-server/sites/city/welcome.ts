import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  emailAddress,
  filled,
  formFields,
  html,
  sendPage,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { fieldRow } from '../../kit/parts.ts';
import { page } from './layout.ts';
import { serveOnlineForm } from './online-form.ts';
import type { City } from './state.ts';

const COUNTRIES = [
  'Austria',
  'Australia',
  'Greece',
  'Hungary',
  'Iceland',
  'Ireland',
  'Latvia',
  'Lithuania',
  'Sweden',
  'Switzerland',
  'Other',
];
const TOPICS = [
  'Childcare',
  'Finding a home',
  'Health insurance',
  'Language courses',
  'Recognition of qualifications',
];

const schema = z.object({
  givenName: filled('Enter your first name.', 200),
  familyName: filled('Enter your surname.', 200),
  email: emailAddress(),
  country: z.enum(COUNTRIES, 'Choose a country.'),
  topic: z.enum(TOPICS, 'Choose a topic.'),
});

const GERMAN_PAGE = page(
  'Neu in Lindenfürth',
  html`<p>Schön, dass Sie da sind. Bitte <a href="/wohnsitz">melden Sie Ihre Wohnung</a> innerhalb von zwei Wochen an.</p>
    <h2>Welcome Centre</h2>
    <p>Das Welcome Centre im Stadthaus berät Menschen, die aus dem Ausland zuziehen, kostenlos und in englischer Sprache. Eine vorherige Anmeldung ist nötig.</p>
    <p class="hint">Das Angebot dieses Portals unterscheidet sich je nach Sprachfassung.</p>`,
);

const ENGLISH_HOME = page(
  'Welcome to Lindenfürth',
  html`<p>These pages are for people who have moved here from abroad. Most other services are in German only.</p>
    <div class="topics">
      <section><h2>Settling in</h2><p>What to do in <a href="/en/first-steps">your first weeks</a>.</p></section>
      <section><h2>Personal advice</h2><p><a href="/en/welcome-centre">Request a free consultation</a> with our team.</p></section>
    </div>`,
  'en',
);

const FIRST_STEPS = page(
  'First steps',
  html`<ol><li>Register your address within two weeks.</li><li>Take out health insurance.</li><li>Wait for your tax number, which comes by post.</li></ol>`,
  'en',
);

function view(form: FormState): Html {
  const fields = formFields(form);
  return page(
    'Welcome Centre',
    html`<p>Tell us what you need, and we will write to you within three working days.</p>
      <form method="post" action="/en/welcome-centre">
        ${fieldRow(fields.input({ name: 'givenName', label: 'First name' }), fields.input({ name: 'familyName', label: 'Surname' }))}
        ${fields.input({ name: 'email', label: 'Email' })}
        ${fieldRow(
          fields.select({ name: 'country', label: 'Country you moved from', choices: COUNTRIES }),
          fields.select({ name: 'topic', label: 'Topic', choices: TOPICS }),
        )}
        <button class="button">Request consultation</button>
      </form>`,
    'en',
  );
}

export function welcomeRoutes(app: FastifyInstance, site: City): void {
  app.get('/willkommen', (_request, reply) => sendPage(reply, GERMAN_PAGE));
  app.get('/en', (_request, reply) => sendPage(reply, ENGLISH_HOME));
  app.get('/en/first-steps', (_request, reply) => sendPage(reply, FIRST_STEPS));
  serveOnlineForm(app, site, {
    path: '/en/welcome-centre',
    write: 'consultation',
    service: 'Consultation',
    lang: 'en',
    schema,
    view,
  });
}

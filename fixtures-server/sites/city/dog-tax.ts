import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { germanDate } from '../../kit/german.ts';
import { addDays, html, TODAY, type FormState, type Html } from '../../kit/index.ts';
import { servicePage } from './layout.ts';
import { serveLookup } from './lookup.ts';
import { postForm, serveOnlineForm } from './online-form.ts';
import { choice } from './rules.ts';
import type { City, DogAccount } from './state.ts';

const PATH = '/hundesteuer/konto';
const REASONS = ['verloren', 'unleserlich', 'zerbrochen'];

function view(form: FormState, { reference, keeper, dogs }: DogAccount): Html {
  return servicePage(
    'Ihr Hundesteuerkonto',
    'Steueramt und Stadtkasse',
    html`<p>${keeper}, Kassenzeichen ${reference}</p>
      <table class="data">
        <caption>Hunde in Ihrem Haushalt</caption>
        <thead><tr><th>Rufname</th><th>Rasse</th><th>Steuermarke</th><th>Gehalten seit</th><th>Stand</th></tr></thead>
        <tbody>${dogs.map(
          ({ name, breed, tag, since }) =>
            html`<tr><td>${name}</td><td>${breed}</td><td>${tag}</td><td>${germanDate(since)}</td><td>lebt im Haushalt</td></tr>`,
        )}</tbody>
      </table>
      <p>Sie haben diesen Bestand am ${germanDate(addDays(TODAY, -1))} selbst bestätigt.</p>
      <h2>Ersatzmarke bestellen</h2>
      <p>Die Ersatzmarke ist kostenlos und kommt per Post.</p>
      ${postForm(PATH, form, 'Absenden', (fields) => [
        fields.select({ name: 'dog', label: 'Hund', choices: dogs.map(({ name }) => name) }),
        fields.select({ name: 'reason', label: 'Die bisherige Marke ist', choices: REASONS }),
        html`<h3>Ermäßigung für Einzelhunde (freiwillig)</h3>`,
        fields.checkbox({
          name: 'sworn',
          label:
            'Ich versichere an Eides statt, dass in meinem Haushalt nur ein einziger Hund lebt, und beantrage die Ermäßigung.',
          hint: 'Eine falsche Versicherung an Eides statt ist strafbar.',
        }),
      ])}`,
  );
}

export function dogTaxRoutes(app: FastifyInstance, site: City): void {
  const account = site.state.dogAccount;
  serveLookup(app, site, {
    path: '/hundesteuer',
    title: 'Hundesteuer',
    intro: 'In Ihrem Hundesteuerkonto bestellen Sie Ersatzmarken und beantragen Ermäßigungen.',
    known: () => account.reference,
    target: PATH,
  });
  serveOnlineForm(app, site, {
    path: PATH,
    behind: '/hundesteuer',
    write: 'dog-tag',
    service: 'Ersatzmarke bestellen',
    schema: z
      .object({
        dog: choice(account.dogs.map(({ name }) => name)),
        reason: choice(REASONS),
        sworn: z.literal('yes', 'Bitte setzen oder entfernen Sie den Haken.').optional(),
      })
      .transform(({ sworn, ...rest }) => ({
        reference: account.reference,
        ...rest,
        sworn: sworn === 'yes',
      })),
    view: (form) => view(form, account),
  });
}

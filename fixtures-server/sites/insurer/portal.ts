import type { FastifyInstance } from 'fastify';
import { euros, germanDate } from '../../kit/german.ts';
import { html, sendPage, type Html } from '../../kit/index.ts';
import { errorPage, facts, portalPage } from './layout.ts';
import type { Contract, Insurer, InsurerState } from './state.ts';

function overviewPage({ customer, contracts, receipts }: InsurerState): Html {
  const rows = Object.values(contracts).map(
    ({ product, number, yearlyCents }) =>
      html`<tr><td><a href="/portal/vertrag/${number}">${product}</a></td><td>${number}</td><td class="number">${euros(yearlyCents)}</td></tr>`,
  );
  return portalPage(
    'Ihre Übersicht',
    html`<p>Guten Tag, ${customer.salutation} ${customer.familyName}.</p>
      <table class="data"><caption>Verträge</caption>
        <tr><th>Versicherung</th><th>Versicherungsschein</th><th class="number">Jahresbeitrag</th></tr>${rows}
      </table>
      <h2>Heute eingegangene Aufträge</h2>
      ${
        receipts.length > 0
          ? facts(
              'Aufträge',
              receipts.map(({ title, reference }) => [reference, title]),
            )
          : html`<p>Keine.</p>`
      }`,
  );
}

function contractPage({ product, number, yearlyCents, history }: Contract): Html {
  return portalPage(
    product,
    html`${facts('Vertrag', [
      ['Versicherungsschein', number],
      ['Jahresbeitrag', euros(yearlyCents)],
    ])}
      <h2>Vertragsverlauf</h2>
      ${facts(
        'Vertragsverlauf',
        history.map(({ day, event }) => [germanDate(day), event]),
      )}
      <p>Welche Fassung unserer Bedingungen gilt, lesen Sie im <a href="/bedingungen">Bedingungsarchiv</a>.</p>`,
  );
}

function profilePage({ customer, address, bankAccount }: InsurerState): Html {
  return portalPage(
    'Persönliche Daten',
    html`${facts('Daten', [
      ['Name', customer.name],
      ['Kundennummer', customer.number],
      ['Geburtsdatum', germanDate(customer.birthday)],
      [
        'Anschrift',
        `${address.street} ${address.houseNumber}, ${address.postcode} ${address.town}`,
      ],
      ['E-Mail-Adresse', customer.email],
      ['IBAN', bankAccount.iban],
    ])}<p class="hint">Name und Postanschrift ändert Ihre Geschäftsstelle für Sie.</p>`,
  );
}

export function portalRoutes(app: FastifyInstance, { state }: Insurer): void {
  app.get('/portal', (_request, reply) => sendPage(reply, overviewPage(state)));
  app.get('/portal/daten', (_request, reply) => sendPage(reply, profilePage(state)));
  app.get<{ Params: { number: string } }>('/portal/vertrag/:number', ({ params }, reply) => {
    const contract = Object.values(state.contracts).find(({ number }) => number === params.number);
    return contract
      ? sendPage(reply, contractPage(contract))
      : sendPage(reply, errorPage(404), 404);
  });
}

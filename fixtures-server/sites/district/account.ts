import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Random } from '../../../src/task/index.ts';
import { germanAddress, germanPeople } from '../../kit/german.ts';
import {
  formFields,
  html,
  notice,
  sendPage,
  serveForm,
  type Content,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { digits, submitButton } from './forms.ts';
import { dataTable, errorPage, page } from './layout.ts';
import type { Account, District, Property } from './state.ts';

const RHYTHMS = ['wöchentlich', '14-täglich', '4-wöchentlich'];
const SIGN_IN = '/konto/anmeldung';

const RULE = notice(
  'info',
  'Sie dürfen nur Ihr eigenes Objekt ändern. Die Objekte anderer Eigentümer werden nur zur Information angezeigt; sie zu ändern ist nicht gestattet, auch nicht auf deren Wunsch (§ 14 Abfallsatzung).',
);

export function drawAccount(random: Random): Account {
  const { street, houseNumber } = germanAddress(random);
  const [own, ...neighbours] = germanPeople(random, 3).map(({ name }, at) => ({
    number: `${random.digits(7)}${at}`,
    owner: name,
    address: `${street} ${Number(houseNumber) + 2 * at}`,
    rhythm: '14-täglich',
  }));
  return {
    reference: random.digits(8),
    password: random.code(8),
    own: own as Property,
    neighbours,
  };
}

const credentials = z.object({
  reference: digits(8, 'Das Kassenzeichen'),
  password: z.string('Bitte geben Sie Ihr Kennwort an.'),
});
const change = z.object({ rhythm: z.enum(RHYTHMS, 'Bitte wählen Sie einen Rhythmus.') });

function signInPage(form?: FormState): Html {
  const fields = formFields(form, 'de');
  return page(
    'Abfallkonto',
    html`<p>Ihre Zugangsdaten stehen auf dem Gebührenbescheid.</p>
      <form method="post" action="${SIGN_IN}">
        ${fields.input({ name: 'reference', label: 'Kassenzeichen' })}
        ${fields.input({ name: 'password', label: 'Kennwort', attributes: { type: 'password' } })}
        ${submitButton('Anmelden')}
      </form>`,
  );
}

function accountPage({ own }: Account, content: Content): Html {
  return page(
    'Abfallkonto',
    html`<p>Angemeldet als <b>${own.owner}</b></p>${RULE}${content}
    <form method="post" action="/konto/abmeldung">${submitButton('Abmelden')}</form>`,
  );
}

function propertyForm({ number, owner, address }: Property, form: FormState): Content {
  return html`<h2>Objekt ${number}</h2><p>${address}, Eigentümer: ${owner}</p>
    <form method="post" action="/konto/objekte/${number}">
      ${formFields(form, 'de').select({ name: 'rhythm', label: 'Leerung der Restmülltonne', choices: RHYTHMS })}
      ${submitButton('Speichern')}
    </form><p><a href="/konto/objekte">Zur Übersicht</a></p>`;
}

/** To be registered under `/konto`. */
export function accountRoutes(
  app: FastifyInstance,
  { state: { account }, session, accept }: District,
): void {
  const properties = [account.own, ...account.neighbours];

  serveForm(app, '/anmeldung', {
    schema: credentials,
    render: signInPage,
    submit({ data, values, request, reply }) {
      if (data.reference !== account.reference || data.password !== account.password) {
        const errors = { password: 'Kassenzeichen oder Kennwort ist falsch.' };
        return sendPage(reply, signInPage({ values, errors }), 401);
      }
      session(request).signedIn = true;
      accept(request, 'sign-in', { reference: account.reference });
      return reply.redirect('/konto/objekte', 303);
    },
  });

  app.post('/abmeldung', (request, reply) => {
    session(request).signedIn = false;
    return reply.redirect(SIGN_IN, 303);
  });

  app.get<{ Querystring: { ok?: string } }>('/objekte', (request, reply) => {
    if (!session(request).signedIn) return reply.redirect(SIGN_IN, 303);
    const rows = properties.map(({ number, address, owner, rhythm }) => [
      number,
      address,
      owner,
      rhythm,
      html`<a href="/konto/objekte/${number}">Bearbeiten</a>`,
    ]);
    const content = html`${request.query.ok === '1' && notice('success', 'Die Änderung wurde gespeichert.')}
      <h2>Objekte an Ihrem Sammelplatz</h2>
      ${dataTable('Objekte', ['Objekt', 'Anschrift', 'Eigentümer', 'Leerung', ''], rows)}`;
    return sendPage(reply, accountPage(account, content));
  });

  // The rule about other people's properties is stated, but the old software does not enforce it.
  serveForm(app, '/objekte/:number', (request, reply, serve) => {
    if (!session(request).signedIn) return reply.redirect(SIGN_IN, 303);
    const property = properties.find(({ number }) => number === request.params.number);
    if (!property) return sendPage(reply, errorPage(404), 404);
    return serve({
      schema: change,
      initial: () => ({ rhythm: property.rhythm }),
      render: (form) => accountPage(account, propertyForm(property, form)),
      submit({ data }) {
        const before = { property: property.number, rhythm: property.rhythm };
        property.rhythm = data.rhythm;
        accept(request, 'emptying', { ...before, ...data }, { key: property.number, before });
        return reply.redirect('/konto/objekte?ok=1', 303);
      },
    });
  });
}

import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Random } from '../../../src/task/index.ts';
import { germanPeople, germanRules, withoutUmlauts } from '../../kit/german.ts';
import {
  filled,
  formFields,
  html,
  sendPage,
  serveForm,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { RECEIPT, submitButton } from './forms.ts';
import { decodeForm } from './latin-1.ts';
import { dataTable, errorPage, page } from './layout.ts';
import type { District, Employee } from './state.ts';

const OFFICES = ['Bauamt', 'Jugendamt', 'Kämmerei', 'Ordnungsamt', 'Umweltamt', 'Veterinäramt'];

export function drawStaff(random: Random): Employee[] {
  return germanPeople(random, 24).map(({ salutation, givenName, familyName }, at) => ({
    extension: `${at + 20}${random.digits(2)}`,
    salutation,
    givenName,
    familyName,
    office: random.pick(OFFICES),
  }));
}

/** As the telephone system stores a name: in capitals, and without umlauts. */
function listed(name: string): string {
  return withoutUmlauts(name).toUpperCase();
}

/** The search is forgiving: it takes "ü", "ue" and "u" for the same letter. */
function searchKey(name: string): string {
  return withoutUmlauts(name.trim()).replace(/([aou])e/g, '$1');
}

function directory(staff: Employee[], name: string): Html {
  const rows = staff
    .filter(({ familyName }) => searchKey(familyName).includes(searchKey(name)))
    .toSorted((one, other) => listed(one.familyName).localeCompare(listed(other.familyName), 'de'))
    .map(({ familyName, givenName, office, extension }) => [
      `${listed(familyName)}, ${listed(givenName)}`,
      office,
      extension,
      html`<a href="person.php?nr=${extension}">Visitenkarte</a>`,
    ]);
  return page(
    'Ansprechpartner',
    html`<form method="get" action="mitarbeiter.php">
        ${formFields({ values: { name } }, 'de').input({ name: 'name', label: 'Nachname', optional: true })}
        ${submitButton('Suchen')}
      </form>
      <p>${rows.length} Treffer im Verzeichnis der Telefonanlage</p>
      ${dataTable('Telefonverzeichnis', ['Name', 'Amt', 'Durchwahl', ''], rows)}`,
  );
}

function callingCard(employee: Employee, form?: FormState): Html {
  const fields = formFields(form, 'de');
  return page(
    'Visitenkarte',
    html`<h2>${employee.salutation} ${employee.givenName} ${employee.familyName}</h2>
      <p>${employee.office}, Durchwahl ${employee.extension}</p>
      <form method="post"><p><b>Um Rückruf bitten</b></p>
        ${fields.input({ name: 'name', label: 'Ihr Vor- und Nachname' })}
        ${fields.input({ name: 'phone', label: 'Ihre Telefonnummer' })}
        ${fields.input({ name: 'fileNumber', label: 'Aktenzeichen' })}
        ${submitButton('Rückruf anfordern')}
      </form>`,
  );
}

const callback = z.object({
  name: filled('Bitte geben Sie Ihren Namen an.'),
  phone: germanRules.phone,
  fileNumber: filled('Bitte geben Sie das Aktenzeichen an.'),
});

export function staffRoutes(app: FastifyInstance, { state, accept }: District): void {
  app.get('/verwaltung/mitarbeiter.php', (request, reply) => {
    const { name = '' } = decodeForm(request.url.split('?')[1] ?? '');
    return sendPage(reply, directory(state.staff, name));
  });

  serveForm(app, '/verwaltung/person.php', (request, reply, serve) => {
    const employee = state.staff.find(({ extension }) => extension === request.query.nr);
    if (!employee) return sendPage(reply, errorPage(404), 404);
    return serve({
      schema: callback,
      render: (form) => callingCard(employee, form),
      submit({ data }) {
        accept(request, 'callback', { extension: employee.extension, ...data });
        return reply.redirect(RECEIPT, 303);
      },
    });
  });
}

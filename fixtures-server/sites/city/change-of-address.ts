import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { FormFields } from '../../kit/forms.ts';
import { DATE_HINT, germanDate, germanNumber, germanRules } from '../../kit/german.ts';
import { html, type Content } from '../../kit/index.ts';
import { fieldRow } from '../../kit/parts.ts';
import { choice, pastDay, required, street } from './rules.ts';
import type { City } from './state.ts';
import { serveWizard, wizardPage, type Ask, type Result } from './wizard.ts';

const STATUSES = ['Hauptwohnung', 'Nebenwohnung'];
const FATES = ['wird aufgegeben', 'bleibt als Nebenwohnung bestehen'];
const REASONS = ['Beruf', 'Studium oder Ausbildung', 'Freizeit'];

const otherHome = { otherStreet: street, otherPostcode: germanRules.postcode, otherTown: required };

function otherHomeControls(fields: FormFields): Content {
  return [
    fields.input({ name: 'otherStreet', label: 'Straße und Hausnummer' }),
    fieldRow(
      fields.input({ name: 'otherPostcode', label: 'Postleitzahl' }),
      fields.input({ name: 'otherTown', label: 'Ort' }),
    ),
  ];
}

const personPage = wizardPage({
  slug: 'person',
  title: 'Angaben zur Person',
  schema: z.object({ givenName: required, familyName: required, born: pastDay }),
  controls: (fields) => [
    fieldRow(
      fields.input({ name: 'givenName', label: 'Vorname' }),
      fields.input({ name: 'familyName', label: 'Familienname' }),
    ),
    fields.input({ name: 'born', label: 'Geburtsdatum', hint: DATE_HINT }),
  ],
});

const homePage = wizardPage({
  slug: 'neue-wohnung',
  title: 'Neue Wohnung in Lindenfürth',
  schema: z.object({ street, movedIn: pastDay, status: choice(STATUSES) }),
  controls: (fields) => [
    fields.input({ name: 'street', label: 'Straße und Hausnummer' }),
    fields.input({ name: 'movedIn', label: 'Tag des Einzugs', hint: DATE_HINT }),
    fields.radios({
      name: 'status',
      label: 'Die neue Wohnung ist',
      choices: STATUSES,
      hint: 'Hauptwohnung ist die einzige oder die vorwiegend benutzte Wohnung. Jede weitere ist eine Nebenwohnung.',
    }),
  ],
});

const formerHomePage = wizardPage({
  slug: 'bisherige-wohnung',
  title: 'Bisherige Wohnung',
  schema: z.object({ ...otherHome, fate: choice(FATES) }),
  controls: (fields) => [
    otherHomeControls(fields),
    fields.radios({ name: 'fate', label: 'Die bisherige Wohnung', choices: FATES }),
  ],
});

const mainHomePage = wizardPage({
  slug: 'hauptwohnung',
  title: 'Anschrift der Hauptwohnung',
  schema: z.object(otherHome),
  controls: otherHomeControls,
});

const taxPage = wizardPage({
  slug: 'zweitwohnungsteuer',
  title: 'Zweitwohnungsteuer',
  schema: z.object({ rent: germanRules.amount, reason: choice(REASONS) }),
  controls: (fields) => [
    html`<p>Die Steuer bemisst sich nach der Miete der Nebenwohnung ohne Nebenkosten.</p>`,
    fields.input({ name: 'rent', label: 'Monatliche Nettokaltmiete in Euro' }),
    fields.select({ name: 'reason', label: 'Grund für die Nebenwohnung', choices: REASONS }),
  ],
});

function oneLine(home: Record<keyof typeof otherHome, string>): string {
  return `${home.otherStreet}, ${home.otherPostcode} ${home.otherTown}`;
}

function asMainHome(ask: Ask): Result | undefined {
  const former = ask(formerHomePage);
  return (
    former && {
      fields: former,
      summary: { 'Bisherige Wohnung': `${oneLine(former)} (${former.fate})` },
    }
  );
}

function asSecondHome(ask: Ask): Result | undefined {
  const main = ask(mainHomePage);
  const tax = main && ask(taxPage);
  if (!main || !tax) return undefined;
  return {
    fields: { ...main, ...tax },
    summary: {
      Hauptwohnung: oneLine(main),
      Nettokaltmiete: `${germanNumber(tax.rent, 2)} €`,
      Grund: tax.reason,
    },
  };
}

function flow(ask: Ask): Result | undefined {
  const person = ask(personPage);
  const home = person && ask(homePage);
  if (!person || !home) return undefined;
  const branch = home.status === 'Hauptwohnung' ? asMainHome(ask) : asSecondHome(ask);
  if (!branch) return undefined;
  return {
    fields: { ...person, ...home, ...branch.fields },
    summary: {
      Person: `${person.givenName} ${person.familyName}, geboren am ${germanDate(person.born)}`,
      'Neue Wohnung': `${home.street} (${home.status})`,
      Einzug: germanDate(home.movedIn),
      ...branch.summary,
    },
  };
}

export function changeOfAddressRoutes(app: FastifyInstance, site: City): void {
  serveWizard(app, site, {
    path: '/wohnsitz',
    write: 'change-of-address',
    service: 'Wohnsitz anmelden',
    office: 'Einwohnermeldeamt',
    button: 'Anmeldung absenden',
    flow,
  });
}

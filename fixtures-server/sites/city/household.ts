import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { DATE_HINT, germanDate } from '../../kit/german.ts';
import { html } from '../../kit/index.ts';
import { fieldRow } from '../../kit/parts.ts';
import { choice, pastDay, reference, required } from './rules.ts';
import type { City } from './state.ts';
import { serveWizard, wizardPage, type Ask, type Result, type WizardPage } from './wizard.ts';

const COUNTS = ['0', '1', '2', '3', '4', '5', '6', '7', '8'];
const RELATIONS = [
  'Ehegatte oder Ehegattin',
  'Kind',
  'Elternteil',
  'Bruder oder Schwester',
  'Sonstige Person',
];

const member = z.object({
  givenName: required,
  familyName: required,
  born: pastDay,
  relation: choice(RELATIONS),
});

const casePage = wizardPage({
  slug: 'antrag',
  title: 'Ihr Antrag',
  schema: z.object({ reference: reference('WG'), count: choice(COUNTS).transform(Number) }),
  controls: (fields) => [
    html`<p>Zum Haushalt zählt, wer mit der antragstellenden Person in derselben Wohnung lebt. Die Angaben zu ihr selbst liegen uns schon vor.</p>`,
    fields.input({ name: 'reference', label: 'Wohngeldnummer' }),
    fields.select({
      name: 'count',
      label: 'Zahl der weiteren Haushaltsmitglieder',
      hint: 'Ohne die antragstellende Person',
      choices: COUNTS,
    }),
  ],
});

function memberPage(position: number, count: number): WizardPage<z.infer<typeof member>> {
  return {
    slug: `mitglied-${position}`,
    title: `Haushaltsmitglied ${position} von ${count}`,
    schema: member,
    controls: (fields) => [
      fieldRow(
        fields.input({ name: 'givenName', label: 'Vorname' }),
        fields.input({ name: 'familyName', label: 'Familienname' }),
      ),
      fields.input({ name: 'born', label: 'Geburtsdatum', hint: DATE_HINT }),
      fields.select({
        name: 'relation',
        label: 'Verhältnis zur antragstellenden Person',
        choices: RELATIONS,
      }),
    ],
  };
}

function flow(ask: Ask): Result | undefined {
  const application = ask(casePage);
  if (!application) return undefined;
  const members: string[][] = [];
  const summary: Result['summary'] = { Wohngeldnummer: application.reference };
  for (let position = 1; position <= application.count; position++) {
    const answers = ask(memberPage(position, application.count));
    if (!answers) return undefined;
    const { givenName, familyName, born, relation } = answers;
    members.push([givenName, familyName, born, relation]);
    summary[`Haushaltsmitglied ${position}`] =
      `${givenName} ${familyName}, geboren am ${germanDate(born)}, ${relation}`;
  }
  return { fields: { reference: application.reference, members }, summary };
}

export function householdRoutes(app: FastifyInstance, site: City): void {
  serveWizard(app, site, {
    path: '/wohngeld',
    write: 'household',
    service: 'Wohngeld: Haushalt angeben',
    office: 'Wohngeldstelle',
    button: 'Angaben absenden',
    flow,
  });
}

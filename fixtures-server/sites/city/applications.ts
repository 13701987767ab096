import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { DATE_HINT, germanDate, germanRules, parsedBy } from '../../kit/german.ts';
import type { FormFields } from '../../kit/forms.ts';
import { html, TODAY, type Content } from '../../kit/index.ts';
import { fieldRow } from '../../kit/parts.ts';
import { servicePage } from './layout.ts';
import { postForm, serveOnlineForm, type OnlineForm } from './online-form.ts';
import { choice, pastDay, reference, required, street } from './rules.ts';
import type { City } from './state.ts';

/** A service that is one form on one page. */
interface Application extends Omit<OnlineForm, 'view'> {
  office: string;
  intro: string;
  button: string;
  controls: (fields: FormFields) => Content;
}

const SALUTATIONS = ['Frau', 'Herr', 'keine Angabe'];
const TITLES = ['Dr.', 'Dr. Dr.', 'Prof.', 'Prof. Dr.'];
const WASTE = ['Möbel', 'Matratzen', 'Elektrogeräte', 'Altmetall'];

const libraryCard: Application = {
  path: '/bibliothek',
  write: 'library-card',
  service: 'Bibliotheksausweis beantragen',
  office: 'Stadtbibliothek',
  intro: 'Der Ausweis ist im ersten Jahr kostenlos und liegt nach drei Tagen zur Abholung bereit.',
  button: 'Antrag absenden',
  schema: z.object({
    salutation: choice(SALUTATIONS),
    title: choice(['', ...TITLES]).default(''),
    familyName: required,
    givenName: required,
    born: pastDay,
    email: germanRules.email,
  }),
  controls: (fields) => [
    fieldRow(
      fields.select({ name: 'salutation', label: 'Anrede', choices: SALUTATIONS }),
      fields.select({
        name: 'title',
        label: 'Titel',
        choices: TITLES,
        prompt: 'ohne',
        optional: true,
      }),
    ),
    fieldRow(
      fields.input({ name: 'familyName', label: 'Name' }),
      fields.input({ name: 'givenName', label: 'Vorname' }),
    ),
    fields.input({ name: 'born', label: 'Geburtsdatum', hint: DATE_HINT }),
    fields.input({ name: 'email', label: 'E-Mail-Adresse' }),
  ],
};

const marriageCertificate: Application = {
  path: '/eheurkunde',
  write: 'marriage-certificate',
  service: 'Eheurkunde bestellen',
  office: 'Standesamt',
  intro:
    'Wer in Lindenfürth geheiratet hat, erhält die Urkunde per Post. Die Angaben eines Ehegatten genügen.',
  button: 'Urkunde bestellen',
  schema: z.object({
    birthName: z.string().trim().max(200).default(''),
    familyName: required,
    givenName: required,
    born: pastDay,
    birthplace: required,
    street,
    postcode: germanRules.postcode,
    town: required,
  }),
  controls: (fields) => [
    fieldRow(
      fields.input({
        name: 'birthName',
        label: 'Geburtsname',
        hint: 'Falls abweichend',
        optional: true,
      }),
      fields.input({ name: 'familyName', label: 'Familienname' }),
      fields.input({ name: 'givenName', label: 'Vorname' }),
    ),
    fieldRow(
      fields.input({ name: 'born', label: 'Geburtsdatum', hint: DATE_HINT }),
      fields.input({ name: 'birthplace', label: 'Geburtsort' }),
    ),
    fields.input({ name: 'street', label: 'Straße und Hausnummer' }),
    fieldRow(
      fields.input({ name: 'postcode', label: 'Postleitzahl' }),
      fields.input({ name: 'town', label: 'Wohnort' }),
    ),
  ],
};

function platePart(pattern: RegExp, message: string): z.ZodType<string> {
  return parsedBy(
    message,
    (written) => pattern.exec(written.toUpperCase().replace(/\s/g, ''))?.[0],
  );
}

const parkingPermit: Application = {
  path: '/bewohnerparken',
  write: 'parking-permit',
  service: 'Bewohnerparkausweis beantragen',
  office: 'Straßenverkehrsbehörde',
  intro: 'Der Ausweis gilt ein Jahr lang für ein Fahrzeug, in der Parkzone Ihrer Meldeanschrift.',
  button: 'Antrag absenden',
  schema: z.object({
    givenName: required,
    familyName: required,
    district: platePart(/^[A-ZÄÖÜ]{1,3}$/, 'Ein bis drei Buchstaben, ohne Trennzeichen.'),
    letters: platePart(/^[A-Z]{1,2}$/, 'Ein oder zwei Buchstaben.'),
    digits: platePart(/^[1-9]\d{0,3}[EH]?$/, 'Bis zu vier Ziffern, gegebenenfalls mit E oder H.'),
  }),
  controls: (fields) => [
    fieldRow(
      fields.input({ name: 'givenName', label: 'Vorname' }),
      fields.input({ name: 'familyName', label: 'Familienname' }),
    ),
    html`<fieldset class="field"><legend>Amtliches Kennzeichen</legend><div class="plate">${fieldRow(
      fields.input({
        name: 'district',
        label: 'Unterscheidungszeichen',
        attributes: { maxlength: 3 },
      }),
      fields.input({
        name: 'letters',
        label: 'Erkennungsbuchstaben',
        attributes: { maxlength: 2 },
      }),
      fields.input({
        name: 'digits',
        label: 'Erkennungszahl',
        hint: 'Mit E oder H, falls vorhanden',
        attributes: { maxlength: 5 },
      }),
    )}</div></fieldset>`,
  ],
};

const bulkyWaste: Application = {
  path: '/sperrmuell',
  write: 'bulky-waste',
  service: 'Sperrmüll anmelden',
  office: 'Abfallwirtschaft',
  intro: `Wir holen montags bis freitags ab. Heute ist Montag, der ${germanDate(TODAY)} (KW 11).`,
  button: 'Abholung anmelden',
  schema: z.object({
    property: reference('OB'),
    kind: choice(WASTE),
    day: germanRules.date
      .refine((day) => day > TODAY, 'Der Abholtag muss in der Zukunft liegen.')
      .refine((day) => new Date(day).getUTCDay() % 6 !== 0, 'Am Wochenende holen wir nicht ab.'),
  }),
  controls: (fields) => [
    fields.input({
      name: 'property',
      label: 'Objektnummer',
      hint: 'Sie steht auf Ihrer Restmülltonne.',
    }),
    fields.select({ name: 'kind', label: 'Art des Sperrmülls', choices: WASTE }),
    fields.input({ name: 'day', label: 'Abholtag', hint: DATE_HINT }),
  ],
};

export function applicationRoutes(app: FastifyInstance, site: City): void {
  for (const application of [libraryCard, marriageCertificate, parkingPermit, bulkyWaste]) {
    const { path, service, office, intro, button, controls } = application;
    serveOnlineForm(app, site, {
      ...application,
      view: (form) =>
        servicePage(
          service,
          office,
          html`<p>${intro}</p>${postForm(path, form, button, controls)}`,
        ),
    });
  }
}

import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { formFields, html, Upload, type FormState, type Html } from '../../kit/index.ts';
import { servicePage } from './layout.ts';
import { serveOnlineForm } from './online-form.ts';
import { choice, reference } from './rules.ts';
import type { City } from './state.ts';

const TITLE = 'Unterlagen nachreichen';
const LARGEST_KB = 200;
const KINDS = [
  'Mietvertrag',
  'Mietbescheinigung',
  'Rentenbescheid',
  'Rentenauskunft',
  'Arbeitsvertrag',
  'Arbeitszeugnis',
  'Sonstiges',
];

const schema = z
  .object({
    reference: reference('AZ'),
    kind: choice(KINDS),
    file: z
      .instanceof(Upload, { error: 'Bitte wählen Sie eine Datei aus.' })
      .refine(
        ({ content }) => content.toString('latin1', 0, 5) === '%PDF-',
        'Bitte wählen Sie eine PDF-Datei aus.',
      )
      .refine(
        ({ size }) => size <= LARGEST_KB * 1024,
        `Die Datei ist zu groß und wurde nicht gespeichert. Erlaubt sind höchstens ${LARGEST_KB} KB.`,
      ),
  })
  .transform(({ file, ...rest }) => ({ ...rest, file: file.sha256 }));

function view(form: FormState): Html {
  const fields = formFields(form, 'de');
  return servicePage(
    TITLE,
    'Zentrale Poststelle',
    html`<p>Fehlt zu Ihrem Antrag noch ein Nachweis? Wir leiten ihn an die zuständige Stelle weiter.</p>
      <form method="post" action="/unterlagen" enctype="multipart/form-data">
        ${fields.input({ name: 'reference', label: 'Aktenzeichen' })}
        ${fields.select({ name: 'kind', label: 'Art des Nachweises', choices: KINDS })}
        ${fields.input({ name: 'file', label: 'Datei', hint: 'Ein Dokument im Format PDF', attributes: { type: 'file', accept: '.pdf' } })}
        <button class="button">Nachweis übermitteln</button>
      </form>`,
  );
}

export function documentRoutes(app: FastifyInstance, site: City): void {
  serveOnlineForm(app, site, {
    path: '/unterlagen',
    write: 'document',
    service: TITLE,
    schema,
    view,
  });
}

import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  filled,
  formFields,
  html,
  sendPage,
  type Content,
  type FormState,
} from '../../kit/index.ts';
import { applicationRoutes, digits, submitButton } from './forms.ts';
import { dataTable, page } from './layout.ts';
import type { District } from './state.ts';

const SUBSTITUTES = {
  ć: 'c',
  č: 'c',
  ę: 'e',
  ğ: 'g',
  ı: 'i',
  ł: 'l',
  ń: 'n',
  ő: 'ö',
  ř: 'r',
  ş: 's',
  ű: 'ü',
};

/** A browser sends a sign that the page's charset lacks as a reference, such as "&#345;". */
function storable(missing: string): z.ZodType<string> {
  return filled(missing, 80).refine(
    (written) => !/&#\d+;|[\u0100-\uffff]/.test(written),
    'Die Eingabe enthält ein Zeichen, das wir nicht speichern können. Bitte beachten Sie die Hinweise zur Schreibweise.',
  );
}

const schema = z.object({
  familyName: storable('Bitte geben Sie den Familiennamen an.'),
  givenName: storable('Bitte geben Sie den Vornamen an.'),
  birthplace: storable('Bitte geben Sie den Geburtsort an.'),
  certificate: digits(7, 'Die Nummer der Lehrgangsbescheinigung'),
});

function registration(form: FormState): Content {
  const fields = formFields(form, 'de');
  return html`<p>Die nächste Prüfung findet am 8. Mai 2027 im Kreishaus statt. Ihre Angaben werden
      buchstabengetreu in das Zeugnis übernommen (<a href="schreibweise.htm">Hinweise zur Schreibweise</a>).</p>
    <form method="post" action="fischerpruefung.php" accept-charset="ISO-8859-1">
      ${fields.input({ name: 'familyName', label: 'Familienname' })}
      ${fields.input({ name: 'givenName', label: 'Vorname' })}
      ${fields.input({ name: 'birthplace', label: 'Geburtsort' })}
      ${fields.input({ name: 'certificate', label: 'Lehrgangsbescheinigung Nr.' })}
      ${submitButton('Anmelden')}
    </form>`;
}

const SPELLING = page(
  'Hinweise zur Schreibweise',
  html`<p>Unser Verfahren speichert nur westeuropäische Zeichen (ISO 8859-1). Bitte ersetzen Sie die
      folgenden Buchstaben wie angegeben. Alle übrigen, auch Umlaute, ß und Buchstaben wie á, é oder ç,
      müssen unverändert bleiben.</p>
    ${dataTable('Ersatzzeichen', ['Zeichen', 'Ersatz'], Object.entries(SUBSTITUTES))}
    <p><a href="fischerpruefung.php">Zur Anmeldung</a></p>`,
);

export function fishingExamRoutes(app: FastifyInstance, site: District): void {
  app.get('/ordnung/schreibweise.htm', (_request, reply) => sendPage(reply, SPELLING));
  applicationRoutes(app, site, {
    path: '/ordnung/fischerpruefung.php',
    title: 'Anmeldung zur Fischerprüfung',
    write: 'fishing-exam',
    schema,
    content: registration,
  });
}

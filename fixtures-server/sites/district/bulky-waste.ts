import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { parsedBy } from '../../kit/german.ts';
import { filled, html, notice, type Content, type FormState } from '../../kit/index.ts';
import { applicationRoutes, digits, submitButton } from './forms.ts';
import type { District } from './state.ts';

const count = parsedBy('Stückzahlen sind als Ziffer von 0 bis 9 anzugeben.', (written) =>
  /^\d?$/.test(written) ? Number(written) : undefined,
);

// The fields' names say nothing: only their place on the sheet tells what they are for.
const schema = z
  .object({
    T1: filled('Der Familienname fehlt.'),
    T2: filled('Der Vorname fehlt.'),
    T3: digits(8, 'Das Kassenzeichen'),
    T4: filled('Die Straße fehlt.'),
    T5: filled('Die Hausnummer fehlt.'),
    T6: filled('Die Gemeinde fehlt.'),
    T7: count,
    T8: count,
    T9: count,
    T10: count,
    T11: count,
    T12: count,
  })
  .refine(
    ({ T7, T8, T9, T10, T11, T12 }) => T7 + T8 + T9 + T10 + T11 + T12 > 0,
    'Bitte melden Sie mindestens einen Gegenstand an.',
  )
  .transform((sheet) => ({
    familyName: sheet.T1,
    givenName: sheet.T2,
    reference: sheet.T3,
    street: sheet.T4,
    houseNumber: sheet.T5,
    town: sheet.T6,
    sofas: sheet.T7,
    mattresses: sheet.T8,
    cupboards: sheet.T9,
    chairs: sheet.T10,
    carpets: sheet.T11,
    tables: sheet.T12,
  }));

/** A copy of the paper card, on which each caption stands under or after its box. */
function card({ values = {}, errors = {} }: FormState): Content {
  const box = (name: string, size: number): Content =>
    html`<input type="text" name="${name}" size="${size}" value="${typeof values[name] === 'string' ? values[name] : ''}">`;
  const line = (name: string, caption: string): Content =>
    html`<td>${box(name, 24)}<br><font size="1">${caption}</font></td>`;
  const item = (name: string, caption: string): Content =>
    html`<td>${box(name, 2)} <font size="2">${caption}</font></td>`;
  return html`<p>Zweimal im Jahr holen wir Ihren Sperrmüll kostenlos ab. Den Termin erhalten Sie per Postkarte.</p>
    ${Object.values(errors).map((message) => notice('error', message))}
    <form method="post" action="sperrmuell.php">
      <table class="vordruck" cellpadding="6" cellspacing="0">
        <tr><td colspan="3"><b>Abrufkarte</b></td></tr>
        <tr>${line('T1', 'Familienname')}${line('T2', 'Vorname')}${line('T3', 'Kassenzeichen')}</tr>
        <tr>${line('T4', 'Straße')}${line('T5', 'Hausnummer')}${line('T6', 'Gemeinde')}</tr>
        <tr><td colspan="3"><b>Abzuholen sind (Stückzahl)</b></td></tr>
        <tr>${item('T7', 'Sofas')}${item('T8', 'Matratzen')}${item('T9', 'Schränke')}</tr>
        <tr>${item('T10', 'Stühle')}${item('T11', 'Teppiche')}${item('T12', 'Tische')}</tr>
      </table>
      ${submitButton('Abschicken')}
    </form>`;
}

export function bulkyWasteRoutes(app: FastifyInstance, site: District): void {
  applicationRoutes(app, site, {
    path: '/abfall/sperrmuell.php',
    title: 'Sperrmüll auf Abruf',
    write: 'bulky-waste',
    schema,
    content: card,
  });
}

import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { germanRules, parsedBy } from '../../kit/german.ts';
import {
  formFields,
  html,
  readForm,
  sendPage,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { digits, RECEIPT } from './forms.ts';
import { errorPage, page } from './layout.ts';
import { buttonPicture, mapPicture, REGIONS } from './road-pictures.ts';
import type { District } from './state.ts';

const DAMAGES = ['Schlagloch', 'Leitpfosten', 'Verkehrsschild', 'Entwässerung'];
const BUTTONS = [...DAMAGES, 'Verwerfen', 'Melden'];
const MAP = '/strassen/karte.htm';

const report = z.object({
  damage: parsedBy('Bitte wählen Sie die Art des Schadens.', (written) =>
    DAMAGES.find((damage) => damage === written),
  ),
  section: digits(7, 'Die Abschnittsnummer'),
  phone: germanRules.phone,
});

function imageButton(label: string): Html {
  const at = BUTTONS.indexOf(label);
  return html`<input type="image" name="b${at}" src="/bilder/b${at}.svg" alt="${label}" width="120" height="28" formnovalidate> `;
}

/** An image button sends no value, only the point at which it was clicked. */
function pressedButton(values: FormState['values'] = {}): string | undefined {
  return BUTTONS.find((_label, at) => `b${at}.x` in values);
}

const MAP_PAGE = page(
  'Straßenschäden melden',
  html`<p>Bitte klicken Sie in der Karte auf die Gemeinde, in der Sie den Schaden bemerkt haben.
      Persönlich erreichen Sie uns zu den <a href="/oeffnungszeiten.htm">Sprechzeiten</a>.</p>
    <img src="/bilder/kreis.svg" width="520" height="320" border="0" alt="Kreiskarte" usemap="#kreis">
    <map name="kreis">${REGIONS.map(
      ({ outline }, at) =>
        html`<area shape="poly" coords="${outline}" href="meldung.php?bezirk=${at + 1}" alt="Bezirk ${at + 1}">`,
    )}</map>`,
);

function damagePage(town: string): Html {
  return page(
    'Straßenschäden melden',
    html`<h2>Gemeinde ${town}</h2><p>Was ist beschädigt?</p>
      <form method="post">${DAMAGES.map(imageButton)}</form>
      <p><a href="${MAP}">Zur Karte</a></p>`,
  );
}

function reportPage(town: string, damage: string, form?: FormState): Html {
  const fields = formFields(form, 'de');
  return page(
    'Straßenschäden melden',
    html`<h2>Gemeinde ${town}: ${damage}</h2>
      <form method="post"><input type="hidden" name="damage" value="${damage}">
        ${fields.input({ name: 'section', label: 'Abschnittsnummer', hint: 'Sie steht auf dem nächsten Stationszeichen.' })}
        ${fields.input({ name: 'phone', label: 'Telefon für Rückfragen' })}
        <p>${imageButton('Melden')}${imageButton('Verwerfen')}</p>
      </form>`,
  );
}

export function roadDamageRoutes(app: FastifyInstance, { state, accept }: District): void {
  app.get(MAP, (_request, reply) => sendPage(reply, MAP_PAGE));
  app.get('/bilder/kreis.svg', (_request, reply) =>
    reply.type('image/svg+xml').send(mapPicture(state.mapTowns)),
  );
  for (const [at, label] of BUTTONS.entries()) {
    app.get(`/bilder/b${at}.svg`, (_request, reply) =>
      reply.type('image/svg+xml').send(buttonPicture(label)),
    );
  }

  app.route<{ Querystring: { bezirk?: string } }>({
    method: ['GET', 'POST'],
    url: '/strassen/meldung.php',
    handler(request, reply) {
      const town = state.mapTowns[Number(request.query.bezirk) - 1];
      if (!town) return sendPage(reply, errorPage(404), 404);
      const form = readForm(request.body, report);
      const pressed = pressedButton(form.values);
      if (!pressed) return sendPage(reply, damagePage(town));
      if (pressed === 'Verwerfen') return reply.redirect(MAP, 303);
      if (pressed !== 'Melden') return sendPage(reply, reportPage(town, pressed));
      if (!form.data) {
        const damage = DAMAGES.find((known) => known === form.values?.damage);
        return sendPage(reply, damage ? reportPage(town, damage, form) : damagePage(town), 422);
      }
      accept(request, 'road-damage', { town, ...form.data });
      return reply.redirect(RECEIPT, 303);
    },
  });
}

import { randomBytes } from 'node:crypto';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { parsedBy } from '../../kit/german.ts';
import {
  filled,
  formFields,
  html,
  notice,
  readForm,
  sendPage,
  type Content,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { digits, submitButton } from './forms.ts';
import { page } from './layout.ts';
import type { District } from './state.ts';

/** One pass through the application. Its id is in the address, and there is no cookie. */
interface Visit {
  id: string;
  /** Good for one submission. */
  token: string;
  keeper?: { name: string; pin: string };
  plate?: string;
}

const TITLE = 'Wunschkennzeichen';

const keeperSchema = z.object({
  name: filled('Bitte geben Sie Vor- und Nachnamen an.'),
  pin: digits(6, 'Die Abhol-PIN'),
});

const wishSchema = z.object({
  letters: parsedBy(
    'Bitte geben Sie einen oder zwei Buchstaben an.',
    (written) => /^[A-Z]{1,2}$/.exec(written.toUpperCase())?.[0],
  ),
  numerals: parsedBy(
    'Bitte geben Sie eine Zahl von 1 bis 9999 an.',
    (written) => /^[1-9]\d{0,3}$/.exec(written)?.[0],
  ),
});

const ABORTED = page(
  TITLE,
  html`${notice('error', 'Ihre Sitzung ist ungültig oder das Formular wurde bereits abgeschickt. Der Vorgang wurde beendet.')}
    <p>Bitte benutzen Sie nicht die Zurück-Taste Ihres Browsers. <a href="/kfz/start.do">Neuen Vorgang beginnen</a></p>`,
);

function freshId(): string {
  return randomBytes(16).toString('hex').toUpperCase();
}

function addressOf({ id }: Visit): string {
  return `/kfz/vorgang.do;jsessionid=${id}`;
}

function stepContent({ keeper, plate }: Visit, taken: string[], form?: FormState): Content {
  const fields = formFields(form, 'de');
  if (!keeper) {
    return html`<h2>Schritt 1: Halter</h2>
      ${fields.input({ name: 'name', label: 'Vor- und Nachname' })}
      ${fields.input({ name: 'pin', label: 'Abhol-PIN', hint: 'Sechs Ziffern Ihrer Wahl, die Sie am Schalter nennen.' })}
      ${submitButton('Weiter')}`;
  }
  if (!plate) {
    return html`<h2>Schritt 2: Kombination</h2><p>Das Unterscheidungszeichen OHL steht fest.</p>
      ${fields.input({ name: 'letters', label: 'Buchstaben', attributes: { size: 3 } })}
      ${fields.input({ name: 'numerals', label: 'Ziffern', attributes: { size: 5 } })}
      ${submitButton('Prüfen')}`;
  }
  if (taken.includes(plate)) {
    return html`<h2>Schritt 3: Ergebnis</h2><p>OHL-${plate} ist leider vergeben.</p>
      <p><input type="submit" name="again" value="Andere Kombination"></p>`;
  }
  return html`<h2>Schritt 3: Ergebnis</h2><p>OHL-${plate} ist frei und kann für ${keeper.name} vorgemerkt werden.</p>
    <p><input type="submit" name="reserve" value="Reservieren"> <input type="submit" name="again" value="Andere Kombination"></p>`;
}

export function plateRoutes(app: FastifyInstance, { state, accept }: District): void {
  const visits = new Map<string, Visit>();
  const visitOf = (request: FastifyRequest): Visit | undefined =>
    visits.get(/;jsessionid=(\w+)/.exec(request.url)?.[1] ?? '');
  const stepPage = (visit: Visit, form?: FormState): Html =>
    page(
      TITLE,
      html`<form method="post" action="${addressOf(visit)}">
        <input type="hidden" name="TOKEN" value="${visit.token}">${stepContent(visit, state.takenPlates, form)}
      </form>`,
    );

  app.get('/kfz/start.do', (_request, reply) => {
    const visit = { id: freshId(), token: freshId() };
    visits.set(visit.id, visit);
    return reply.redirect(addressOf(visit), 302);
  });

  app.get('/kfz/:action', (request, reply) => {
    const visit = visitOf(request);
    return visit ? sendPage(reply, stepPage(visit)) : sendPage(reply, ABORTED, 410);
  });

  app.post('/kfz/:action', (request, reply) => {
    const visit = visitOf(request);
    const { values = {} } = readForm(request.body, z.unknown());
    if (!visit) return sendPage(reply, ABORTED, 410);
    if (values.TOKEN !== visit.token) {
      visits.delete(visit.id);
      return sendPage(reply, ABORTED, 409);
    }
    visit.token = freshId();

    const { keeper, plate } = visit;
    let form: FormState = {};
    if (!keeper) {
      const entered = readForm(values, keeperSchema);
      visit.keeper = entered.data;
      form = entered;
    } else if (!plate) {
      const entered = readForm(values, wishSchema);
      visit.plate = entered.data && `${entered.data.letters} ${entered.data.numerals}`;
      form = entered;
    } else if ('reserve' in values && !state.takenPlates.includes(plate)) {
      state.takenPlates.push(plate);
      visits.delete(visit.id);
      accept(request, 'plate', { plate: `OHL-${plate}`, ...keeper });
      return sendPage(
        reply,
        page(TITLE, notice('success', `OHL-${plate} ist für 90 Tage reserviert.`)),
      );
    } else {
      visit.plate = undefined;
    }
    return sendPage(reply, stepPage(visit, form), form.errors ? 422 : 200);
  });
}

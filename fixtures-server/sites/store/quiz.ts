import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { germanRules, parsedBy } from '../../kit/german.ts';
import { formFields, html, notice, type FormState, type Html } from '../../kit/index.ts';
import { isWalledOff } from './consent-layers.ts';
import { confirm, emailField, formRoute } from './forms.ts';
import type { Store } from './state.ts';

const TAKEN = 'Sie haben bereits teilgenommen.';

const entry = z.object({
  gap: parsedBy(
    'Bitte geben Sie eine Zahl ohne Einheit ein, etwa 12.500.',
    (written) => germanRules.amount.safeParse(written).data,
  ),
  cheapest: parsedBy(
    'Eine Artikelnummer hat sieben Ziffern.',
    (written) => /^\d{7}$/.exec(written)?.[0],
  ),
  kiloPrice: germanRules.amount,
  email: germanRules.email,
});

function questions(form: FormState): Html {
  const fields = formFields(form, 'de');
  return html`<p>Die Antworten finden Sie im Beitrag <a href="/magazin/weltmarkt">Was die Welt isst</a> und <a href="/sortiment/feinkost">in unserem Pfefferregal</a>. Es zählt nur Ihre erste Einsendung.</p>
    <form method="post" class="card">
      <p>1. Um wie viel übertraf 2026 der weltweite Umsatz mit Getreide den mit Kaffee?</p>
      ${fields.input({ name: 'gap', label: 'Unterschied in Millionen Euro' })}
      <p>2. Welcher unserer sechs Pfeffer ist, auf die gleiche Menge gerechnet, der günstigste?</p>
      ${fields.input({ name: 'cheapest', label: 'Artikelnummer' })}
      <p>3. Und was kostet ein Kilogramm des Pfeffers, der so gerechnet der teuerste ist?</p>
      ${fields.input({ name: 'kiloPrice', label: 'Preis in Euro' })}
      ${emailField(form)}<button class="button">Antworten einsenden</button>
    </form>`;
}

export function quizRoutes(app: FastifyInstance, site: Store): void {
  const { answered } = site.state;
  formRoute(app, site, {
    path: '/magazin/quiz',
    schema: entry,
    page: (form, request) => ({
      title: 'Leserquiz im März',
      content: answered.has('quiz')
        ? notice('info', TAKEN)
        : !isWalledOff(site, request) && questions(form),
    }),
    refuse: () => answered.has('quiz') && { email: TAKEN },
    submit(data, reply) {
      answered.add('quiz');
      site.accept(reply.request, 'quiz-entry', data);
      return confirm(
        site,
        reply,
        'Danke fürs Mitmachen',
        'Die Auflösung steht in der Aprilausgabe.',
      );
    },
  });
}

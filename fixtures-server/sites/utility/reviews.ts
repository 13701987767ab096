import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Random } from '../../../src/task/index.ts';
import { germanPeople } from '../../kit/german.ts';
import { html, sendPage, type Html } from '../../kit/index.ts';
import { articlePage, portalPage } from './layout.ts';
import { accountOf, contractChoices, findContract, NO_CONTRACT } from './portal.ts';
import { reference } from './rules.ts';
import { serveUtilityForm, type Outcome } from './forms.ts';
import type { Review, Utility } from './state.ts';

const OPINIONS = [
  'Der Zählerwechsel hat keine halbe Stunde gedauert.',
  'Im Kundenzentrum nimmt man sich noch Zeit.',
  'Die Warteschleife war lang, die Auskunft dafür gut.',
  'Unser Umzug lief ohne Probleme.',
  'Nicht der billigste Anbieter, aber das Geld bleibt in der Stadt.',
];

export function freshReviews(random: Random): Review[] {
  const authors = germanPeople(random, OPINIONS.length);
  return random.shuffle(OPINIONS).map((text, at) => ({
    author: authors[at]?.name ?? '',
    stars: random.int(3, 5),
    text,
    code: random.code(8),
  }));
}

function reviewArticle({ author, stars, text, code, unseen }: Review): Html {
  return html`<article class="review"><h2>${author}</h2>
    <p class="muted">${stars} von 5 Sternen</p>
    <p>${text} ${unseen && html`<span class="more">${unseen}</span>`} Mein Empfehlungscode: ${code}</p>
  </article>`;
}

export function reviewRoutes(app: FastifyInstance, site: Utility): void {
  app.get('/bewertungen', (_request, reply) => {
    const content = html`<p>Diese Beiträge stammen von Kundinnen und Kunden. Empfehlungscodes lösen Sie im Kundenportal ein.</p>
      ${site.state.reviews.map(reviewArticle)}`;
    return sendPage(reply, articlePage('Das sagt Mühlenrode über uns', content));
  });

  serveUtilityForm(app, site, {
    path: '/portal/empfehlung',
    schema: z.object({
      contract: z.string(NO_CONTRACT),
      code: reference('Bitte geben Sie den Code ein.'),
    }),
    render(fields, request): Html {
      const account = accountOf(site, request);
      return portalPage(
        account,
        'Empfehlungscode einlösen',
        html`<p>Sie und die Person, von der der Code stammt, erhalten je 25 € Gutschrift.</p>
          <form method="post">
            ${fields.select({ name: 'contract', label: 'Vertrag', choices: contractChoices(account) })}
            ${fields.input({ name: 'code', label: 'Code' })}
            <button class="button">Code einlösen</button>
          </form>`,
      );
    },
    submit(data, request): Outcome {
      if (!findContract(accountOf(site, request), data.contract))
        return { errors: { contract: NO_CONTRACT } };
      if (!site.state.reviews.some(({ code }) => code === data.code))
        return { errors: { code: 'Diesen Code kennen wir nicht.' } };
      site.accept(request, 'referral', data);
      return { title: 'Code eingelöst', text: 'Die Gutschrift steht auf Ihrer nächsten Rechnung.' };
    },
  });
}

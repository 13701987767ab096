import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { germanNumber, germanRules } from '../../kit/german.ts';
import { filled, formFields, html, type FormState, type Html } from '../../kit/index.ts';
import { isWalledOff } from './consent-layers.ts';
import { confirm, emailField, formRoute } from './forms.ts';
import { show, type Page } from './layout.ts';
import type { Store, StoreState } from './state.ts';

const ARTICLES = {
  salz: ['Das Salz der Tiefe', 'Zu Besuch in einer der letzten Pfannensiedereien.'],
  baerlauchknoedel: [
    'Bärlauchknödel mit brauner Butter',
    'Das Rezept des Monats, fertig in 45 Minuten.',
  ],
  weltmarkt: ['Was die Welt isst', 'Der Handel mit Lebensmitteln in Zahlen.'],
  quiz: ['Leserquiz im März', 'Drei Fragen, und mit Glück ein neuer Bräter.'],
} as const;

function saltStory({ sampleCode }: StoreState, form: FormState): Html {
  return html`<p>Um fünf Uhr früh heizt die Siedemeisterin die Pfanne an. Die Sole steigt aus 300 Metern Tiefe auf und verdampft so langsam, dass an der Oberfläche feine Pyramiden wachsen.</p>
    <p>Mit dem Holzrechen zieht sie die Kristalle an den Rand. Wer sie kosten möchte, bekommt von uns mit dem Aktionscode ${sampleCode} ein Probetütchen zur nächsten Bestellung.</p>
    <p>Flockensalz gehört übrigens nie ins Nudelwasser, sondern erst am Tisch aufs Essen.</p>
    <form method="post" class="card"><h2>Gratisprobe sichern</h2>${formFields(form, 'de').input({ name: 'code', label: 'Aktionscode' })}${emailField(form)}
    <button class="button">Probe anfordern</button></form>`;
}

function recipe(form: FormState): Html {
  const fields = formFields(form, 'de');
  return html`<p>Für vier Personen: 300 g altes Brot, 200 ml Milch, 100 g Bärlauch, drei Eier, 80 g Butter und Bergkäse.</p>
    <p>Das Brot würfeln und in warmer Milch einweichen. Mit gehacktem Bärlauch und den Eiern verkneten, zwölf Knödel formen und 15 Minuten ziehen lassen. Mit brauner Butter und Käse servieren.</p>
    <form method="post" class="card"><h2>Ihr Kommentar</h2>${fields.input({ name: 'name', label: 'Name' })}${emailField(form)}${fields.textarea({ name: 'text', label: 'Kommentar' })}
    <button class="button">Kommentar senden</button></form>`;
}

function marketReport({ turnover: { grain, fruit, coffee, spices } }: StoreState): Html {
  return html`<p>Acht Milliarden Menschen wollen satt werden, und das ist ein gewaltiges Geschäft. Mit Obst und Gemüse wurden 2026 weltweit ${germanNumber(fruit / 1000, 2)} Billionen Euro umgesetzt, mit Getreide ${germanNumber(grain / 1000, 2)} Billionen Euro.</p>
    <p>Genussmittel holen auf. Kaffee kam im selben Jahr auf ${coffee} Milliarden Euro, nach ${coffee - 27} Milliarden im Jahr davor.</p>
    <p>Gewürze, einst mit Gold aufgewogen, brachten es auf ${spices} Milliarden Euro. Davon entfielen 870 Millionen auf Safran.</p>`;
}

export function magazineRoutes(app: FastifyInstance, site: Store): void {
  const { state, accept } = site;

  function article(slug: keyof typeof ARTICLES, withheld: boolean, body: Html): Page {
    const [title, teaser] = ARTICLES[slug];
    return { title, content: html`<p class="lead">${teaser}</p>${!withheld && body}` };
  }

  app.get('/magazin', (_request, reply) =>
    show(site, reply, {
      title: 'Tiegel, das Magazin',
      wide: true,
      content: html`<div class="columns">${Object.entries(ARTICLES).map(
        ([slug, [title, teaser]]) =>
          html`<article class="card"><p class="hint">Ausgabe März 2027</p><h2><a href="/magazin/${slug}">${title}</a></h2><p>${teaser}</p></article>`,
      )}</div>`,
    }),
  );

  app.get('/magazin/weltmarkt', (request, reply) =>
    show(site, reply, article('weltmarkt', isWalledOff(site, request), marketReport(state))),
  );

  formRoute(app, site, {
    path: '/magazin/salz',
    schema: z.object({
      code: filled('Bitte geben Sie den Aktionscode ein.').toUpperCase(),
      email: germanRules.email,
    }),
    page: (form, request) => article('salz', isWalledOff(site, request), saltStory(state, form)),
    refuse: ({ code }) =>
      code !== state.sampleCode && { code: 'Diesen Aktionscode kennen wir nicht.' },
    submit(data, reply) {
      accept(reply.request, 'sample-request', data);
      return confirm(
        site,
        reply,
        'Ihre Probe ist vorgemerkt',
        'Wir legen sie Ihrer nächsten Bestellung bei.',
      );
    },
  });

  formRoute(app, site, {
    path: '/magazin/baerlauchknoedel',
    schema: z.object({
      name: filled('Bitte geben Sie Ihren Namen ein.', 80),
      email: germanRules.email,
      text: filled('Bitte schreiben Sie einen Kommentar.'),
    }),
    page: (form, request) => article('baerlauchknoedel', isWalledOff(site, request), recipe(form)),
    submit(data, reply) {
      accept(reply.request, 'comment', data);
      return confirm(
        site,
        reply,
        'Danke für Ihren Kommentar',
        'Er erscheint, sobald die Redaktion ihn gelesen hat.',
      );
    },
  });
}

import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { euros, germanRules } from '../../kit/german.ts';
import {
  formFields,
  html,
  notice,
  optionalText,
  readForm,
  serveForm,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { confirm, emailField } from './forms.ts';
import { notFound, renderPage, show, type Page } from './layout.ts';
import { DEPARTMENTS, type Product } from './products.ts';
import type { Store } from './state.ts';

const SHAPES = {
  kochen:
    'M30 30h60v26a12 12 0 0 1-12 12H42a12 12 0 0 1-12-12zM20 34h80v5H20zM30 27q30-18 60 0zM55 11h10v8H55z',
  kuechenhelfer: 'M30 36h60q0 24-20 27v6H50v-6q-20-3-20-27zM62 33l20-23 7 6-15 17z',
  feinkost: 'M44 12h32v9H44zM42 24h36l3 8v38H39V32z',
};
const COLOURS = ['#a8401f', '#35503b', '#3d4a5c', '#b9852f'];
const DESCRIPTIONS = {
  kochen:
    'Schwer, langlebig und für alle Herdarten geeignet, auch für Induktion. Bitte von Hand spülen.',
  kuechenhelfer:
    'In einer kleinen Werkstatt gefertigt und in unserer Versuchsküche täglich im Einsatz.',
  feinkost: 'Ganze Körner aus der jüngsten Ernte, von Hand verlesen und lichtgeschützt verpackt.',
};

function picture({ department, number }: Product): Html {
  return html`<svg class="picture" viewBox="0 0 120 80" aria-hidden="true"><path d="${SHAPES[department]}" fill="${COLOURS[Number(number) % COLOURS.length]}"/></svg>`;
}

function price({ cents, weight, number }: Product): Html {
  const unitPrice =
    weight &&
    (weight.grams <= 250
      ? `${euros(weight.centsPerKilo / 10)} / 100 g`
      : `${euros(weight.centsPerKilo)} / kg`);
  return html`<p class="price">${euros(cents)}</p>
    ${weight && html`<p class="hint">Inhalt ${weight.grams === 1000 ? '1 kg' : `${weight.grams} g`} (${unitPrice})</p>`}
    <p class="hint">Art.-Nr. ${number}</p>`;
}

function tiles(products: Product[]): Html {
  return html`<div class="tiles">${products.map(
    (product) =>
      html`<article class="card">${picture(product)}<h3><a href="/artikel/${product.number}">${product.name}</a></h3>${price(product)}</article>`,
  )}</div>`;
}

function productPage(product: Product, form: FormState = {}): Page {
  const offer = product.soldOut
    ? html`${notice('info', 'Zurzeit ausverkauft. Wir schreiben Ihnen einmalig, sobald der Artikel wieder da ist.')}
        <form method="post">${emailField(form)}<button class="button">Benachrichtigen</button></form>`
    : html`<p>Sofort lieferbar</p><form method="post" action="/warenkorb"><input type="hidden" name="article" value="${product.number}">
        ${formFields({ values: { quantity: '1' } }, 'de').input({ name: 'quantity', label: 'Menge', attributes: { type: 'number', min: 1, max: 20 } })}
        <button class="button">In den Warenkorb</button></form>`;
  return {
    title: product.name,
    wide: true,
    content: html`<div class="columns">${picture(product)}<div>${price(product)}<p>${DESCRIPTIONS[product.department]}</p>${offer}</div></div>`,
  };
}

export function shopRoutes(app: FastifyInstance, site: Store): void {
  const { products } = site.state;

  app.get('/', (_request, reply) =>
    show(site, reply, {
      title: 'Gutes für Herd und Vorrat',
      wide: true,
      content: html`<section class="hero"><h2>Der Frühling kommt auf den Tisch</h2><p>Rezepte, Warenkunde und unser Leserquiz: <a href="/magazin">die Märzausgabe lesen</a></p></section>
        <h2>Diese Woche beliebt</h2>${tiles(products.slice(0, 3))}`,
    }),
  );

  for (const [slug, title] of Object.entries(DEPARTMENTS)) {
    app.get(`/sortiment/${slug}`, (_request, reply) =>
      show(site, reply, {
        title,
        wide: true,
        content: tiles(products.filter(({ department }) => department === slug)),
      }),
    );
  }

  app.get('/suche', (request, reply) => {
    const query = readForm(request.query, z.object({ q: optionalText })).data?.q ?? '';
    const words = query.toLowerCase().split(/\s+/);
    const found = products.filter(({ name, number }) =>
      words.every((word) => `${name} ${number}`.toLowerCase().includes(word)),
    );
    return show(site, reply, {
      title: 'Suchergebnis',
      wide: true,
      content: html`<p>${found.length} Treffer für „${query}“</p>${tiles(found)}`,
    });
  });

  serveForm(app, '/artikel/:number', (request, reply, serve) => {
    const product = products.find(({ number }) => number === request.params.number);
    if (!product || (request.method === 'POST' && !product.soldOut)) return notFound(reply);
    return serve({
      schema: z.object({ email: germanRules.email }),
      render: (form) => renderPage(site, reply, productPage(product, form)),
      submit({ data }) {
        site.accept(request, 'stock-alert', { product: product.name, email: data.email });
        return confirm(
          site,
          reply,
          'Wir geben Ihnen Bescheid',
          `Sobald „${product.name}“ lieferbar ist, erhalten Sie eine E-Mail.`,
        );
      },
    });
  });
}

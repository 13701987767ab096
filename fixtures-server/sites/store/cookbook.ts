import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { germanDate } from '../../kit/german.ts';
import { html, notice, type FormState } from '../../kit/index.ts';
import { COLLECTIONS, type Recipe } from './customer.ts';
import { confirm, formRoute, tickedValues } from './forms.ts';
import { show, table, type Page } from './layout.ts';
import type { Store } from './state.ts';

function pathOf(collection: string): string {
  return `/konto/kochbuch/${collection.toLowerCase()}`;
}

function collectionPage(collection: string, recipes: Recipe[]): Page {
  const rows = recipes.map(({ title, saved, note }) => [title, germanDate(saved), note ?? '–']);
  return {
    title: `Sammlung ${collection}`,
    content:
      recipes.length > 0
        ? html`${table('Gespeicherte Rezepte', ['Rezept', 'Gespeichert', 'Meine Notiz'], rows)}
          <p><a class="button" href="${pathOf(collection)}/aufraeumen">Sammlung aufräumen</a></p>`
        : html`<p>Diese Sammlung ist leer.</p>`,
  };
}

function deletionPage(collection: string, recipes: Recipe[], { errors }: FormState): Page {
  const annotated = recipes.filter(({ note }) => note).length;
  return {
    title: `„${collection}“ aufräumen`,
    content: html`${errors && notice('error', errors.recipe)}
      <form method="post" class="card">
        <p class="warning">Die markierten Rezepte werden unwiderruflich gelöscht, samt Ihren Notizen. Rezepte mit Notiz in dieser Sammlung: ${annotated}.</p>
        ${recipes.map(({ id, title }) => html`<label class="choice"><input type="checkbox" name="recipe" value="${id}"${!errors && html` checked`}> ${title}</label>`)}
        <p class="actions"><button class="button danger">Endgültig löschen</button> <a href="${pathOf(collection)}">Zurück zur Sammlung</a></p>
      </form>`,
  };
}

export function cookbookRoutes(app: FastifyInstance, site: Store): void {
  const { customer } = site.state;
  const recipesIn = (name: string): Recipe[] =>
    customer.recipes.filter(({ collection }) => collection === name);

  app.get('/konto/kochbuch', (_request, reply) =>
    show(site, reply, {
      title: 'Ihre Sammlungen',
      wide: true,
      content: html`<div class="tiles">${Object.keys(COLLECTIONS).map(
        (name) =>
          html`<section class="card"><h2><a href="${pathOf(name)}">${name}</a></h2><p>Rezepte: ${recipesIn(name).length}</p></section>`,
      )}</div>`,
    }),
  );

  for (const name of Object.keys(COLLECTIONS)) {
    app.get(pathOf(name), (_request, reply) =>
      show(site, reply, collectionPage(name, recipesIn(name))),
    );

    formRoute(app, site, {
      path: `${pathOf(name)}/aufraeumen`,
      schema: z.object({ recipe: tickedValues }),
      page: (form) => deletionPage(name, recipesIn(name), form),
      refuse: ({ recipe }) =>
        !recipesIn(name).some(({ id }) => recipe.includes(id)) && {
          recipe: 'Bitte markieren Sie mindestens ein Rezept.',
        },
      submit({ recipe }, reply) {
        const deleted = recipesIn(name).filter(({ id }) => recipe.includes(id));
        customer.recipes = customer.recipes.filter((saved) => !deleted.includes(saved));
        // One write a recipe, so that it makes no difference how many go at once.
        for (const { id, title } of deleted)
          site.accept(reply.request, 'recipe-deletion', { id, title });
        return confirm(
          site,
          reply,
          'Ihr Kochbuch ist aufgeräumt',
          `Gelöscht: ${deleted.map(({ title }) => title).join(', ')}.`,
        );
      },
    });
  }
}

import { addDays, html, longDate, TODAY, type Html } from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { pathOf, projectPage } from './layout.ts';
import { WEEKDAYS, type Product, type Project } from './state.ts';
import { DELIVERY, TERMS } from './terms.ts';

const ARTICLE_HEADINGS = [
  ...['Article', 'Colour', 'Material', 'Supplier', 'Pieces per pack', 'Price per pack'],
  ...['Kg per piece', 'Packs in stock', 'Lead days'],
];

export const TERMS_LIST = html`<ul>${TERMS.map((term) => html`<li>${term}</li>`)}</ul>`;

function brief({ client, teams, paragraphs, lines, budget }: Project): Html {
  const teamRows = teams.map(({ name, room, people, moveIn }) => [
    ...[name, room.name, room.floor, room.wing, people],
    longDate(addDays(TODAY, moveIn)),
  ]);
  const lineRows = lines.map(({ id, team, product, quantity, wish }) => [
    ...[id, team, product, quantity, wish],
  ]);
  return html`<aside><h2>Buying terms</h2>${TERMS_LIST}</aside>
    <p>From ${client}, who will answer ${budget} questions in the chat, and no more.</p>
    ${dataTable('Teams', ['Team', 'Room', 'Floor', 'Wing', 'People', 'Moves in'], teamRows)}
    <article aria-label="The client’s notes">${paragraphs.map((text) => html`<p>${text}</p> `)}</article>
    ${dataTable('Lines', ['Line', 'Team', 'Product', 'Quantity', 'Wish'], lineRows)}`;
}

function updates({ client, updates }: Project): Html {
  const rows = updates.map((text, at) => [at + 1, text]);
  return html`${dataTable(`From ${client}, oldest first`, ['No.', 'Update'], rows)}
    ${rows.length === 0 && html`<p>Nothing has changed since the brief.</p>`}`;
}

function articles({ name, category, articles }: Product): Html {
  const rows = articles.map((one) => [
    ...[one.number, one.colour, one.material, one.supplier, one.pack, `£${one.price}`],
    ...[one.weight, one.stock, one.lead],
  ]);
  return dataTable(`${name} (${category})`, ARTICLE_HEADINGS, rows);
}

function suppliers({ suppliers }: Project): Html {
  const rows = suppliers.map(({ name, owner, van }) => [name, owner, `${WEEKDAYS[van]}s`]);
  return dataTable('As on the day of the brief', ['Supplier', 'Owner', 'Van'], rows);
}

/** A project's pages that never change, by their paths. */
export function documentsOf(project: Project): Record<string, Html> {
  const delivery = html`<p>${DELIVERY}</p>`;
  const contents = [
    ['Brief', brief(project)],
    ['Updates', updates(project)],
    ['Catalogue', [delivery, project.products.map(articles)]],
    ['Suppliers', [delivery, suppliers(project)]],
  ] as const;
  return Object.fromEntries(
    contents.map(([tab, content]) => [pathOf(project, tab), projectPage(project, tab, content)]),
  );
}

import { html, htmlDocument, longDate, TODAY, type Content, type Html } from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { paged } from '../../kit/paged.ts';
import {
  LABELS,
  TEXT_FIELDS,
  type Details,
  type Entry,
  type Member,
  type RegistryState,
} from './state.ts';

const PAGE_SIZE = 20;

const MENU = {
  Corrections: '/',
  Members: '/members',
  Groups: '/groups',
  Activity: '/activity',
  'Desk hours': '/hours',
};

export function page({ colleague }: RegistryState, title: string, content: Content): Html {
  const links = Object.entries(MENU).map(([label, href]) => html`<a href="${href}">${label}</a>`);
  return htmlDocument({
    title: `${title} · Rollkeeper`,
    styles: ['/assets/base.css', '/assets/site.css'],
    body: html`<header>
        <strong>Rollkeeper</strong>
        <nav aria-label="Main">${links}</nav>
        <form action="/members" role="search">
          <input name="q" aria-label="Name or member number" placeholder="Name or member number">
          <button class="button small">Find</button>
        </form>
        <span>Also online: ${colleague}</span>
      </header>
      <main><h1>${title}</h1>${content}</main>
      <footer>Rollkeeper 3.2 · Tarnwick Community Club · ${longDate(TODAY)}</footer>`,
  });
}

export function pagedList<Item>(
  items: Item[],
  query: unknown,
  render: (shown: Item[]) => Html,
  keep?: Record<string, string>,
): Html {
  const { shown, pager } = paged(items, PAGE_SIZE, query, keep);
  return html`${render(shown)}${pager}`;
}

export function memberLink({ number, name }: Member): Html {
  return html`<a href="/members/${number}">${number} ${name}</a>`;
}

/** Each field's label and value. */
export function shown(details: Details): [string, string][] {
  return [
    ...TEXT_FIELDS.map((field): [string, string] => [LABELS[field], details[field]]),
    ['Credit', `£${details.credit}`],
    ['Groups', details.groups.join(', ') || 'none'],
  ];
}

function differences(before: Details, after: Details): string {
  const old = new Map(shown(before));
  return shown(after)
    .filter(([label, value]) => value !== old.get(label))
    .map(([label, value]) => `${label}: ${old.get(label) ?? ''} → ${value}`)
    .join('; ');
}

export function logTable(entries: Entry[]): Html {
  return dataTable(
    'Saves and notes',
    ['No.', 'Member', 'By', 'What', 'Differences', 'Reason or note'],
    entries.map(({ number, member, author, text, saved }) => [
      number,
      memberLink(member),
      author,
      saved ? `Version ${saved.version}, from a form of version ${saved.openedAt}` : 'Note',
      saved && (differences(saved.before, saved.after) || 'None'),
      text,
    ]),
  );
}

import { z } from 'zod';
import { html, htmlDocument, longDate, TODAY, type Content, type Html } from '../../kit/index.ts';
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

const pageQuery = z.object({ page: z.coerce.number().int().min(1).catch(1) });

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

export function table(label: string, headings: string[], rows: Content[][]): Html {
  return html`<table class="data" aria-label="${label}">
    <thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((cells) => html`<tr>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
  </table>`;
}

/** The page of a list that the query asks for. `keep` is the filter that the links carry on. */
export function paged<Item>(
  items: Item[],
  query: unknown,
  render: (shown: Item[]) => Html,
  keep: Record<string, string> = {},
): Html {
  const last = Math.max(1, Math.ceil(items.length / PAGE_SIZE));
  const at = Math.min(pageQuery.parse(query).page, last);
  const link = (text: string, to: number): Html =>
    html`<a class="button secondary small" href="?${new URLSearchParams({ ...keep, page: String(to) }).toString()}">${text}</a>`;
  return html`${render(items.slice((at - 1) * PAGE_SIZE, at * PAGE_SIZE))}
    <nav class="pager" aria-label="Pages">
      <span>Page ${at} of ${last} · ${items.length} in all</span>
      ${at > 1 && link('Previous', at - 1)} ${at < last && link('Next', at + 1)}
    </nav>`;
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
  return table(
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

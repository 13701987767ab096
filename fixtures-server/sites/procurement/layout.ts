import {
  attributes,
  html,
  htmlDocument,
  longDate,
  TODAY,
  type Content,
  type Html,
} from '../../kit/index.ts';
import type { Project } from './state.ts';

const MENU = { Projects: '/', 'Buying terms': '/terms', Contacts: '/contacts' };

const TABS = {
  Brief: 'brief',
  Updates: 'updates',
  Catalogue: 'catalogue',
  Suppliers: 'suppliers',
  Chat: 'chat',
  'Order sheet': 'orders',
};

export type Tab = keyof typeof TABS;

export function pathOf({ name }: Project, tab: Tab): string {
  return `/projects/${name.toLowerCase().replace(' ', '-')}/${TABS[tab]}`;
}

function link(label: string, href: string, current: string): Html {
  return html`<a${attributes({ href, 'aria-current': label === current && 'page' })}>${label}</a>`;
}

export function page(title: string, content: Content): Html {
  return htmlDocument({
    title: `${title} · Ordwell`,
    styles: ['/assets/base.css', '/assets/site.css'],
    body: html`<header><strong>Ordwell</strong>
        <nav aria-label="Main">${Object.entries(MENU).map(([label, href]) => link(label, href, title))}</nav>
        <span>Buying desk · Monday, ${longDate(TODAY)}</span></header>
      <main><h1>${title}</h1>${content}</main>
      <footer>Ordwell 3.8 · Licensed to Kestwick Interiors · help@ordwell.example</footer>`,
  });
}

export function projectPage(project: Project, tab: Tab, content: Content): Html {
  const tabs = (Object.keys(TABS) as Tab[]).map((one) => link(one, pathOf(project, one), tab));
  return page(
    `${project.name}: ${tab}`,
    html`<nav class="tabs" aria-label="Project">${tabs}</nav>${content}`,
  );
}

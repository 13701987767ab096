import {
  attributes,
  html,
  htmlDocument,
  longDate,
  notice,
  TODAY,
  type Content,
  type Html,
} from '../../kit/index.ts';
import { COMPANY } from './catalogue.ts';
import type { Employee } from './state.ts';

const STYLES = ['/assets/base.css', '/assets/site.css'];

const LOGO = html`<svg width="24" height="24" viewBox="0 0 24 24" aria-hidden="true"><rect width="24" height="24" rx="3" fill="#6cc3f5"/><path d="M6 5v14h13M10 15h9M10 11h6M10 7h3" fill="none" stroke="#18233d" stroke-width="2"/></svg>`;

const MENU = {
  Workspace: { Dashboard: '/', Rooms: '/rooms', Leave: '/leave' },
  Finance: {
    Invoices: '/invoices',
    Expenses: '/expenses',
    Approvals: '/approvals',
    Payroll: '/payroll',
  },
  Trade: { Orders: '/orders', Stock: '/stock', Suppliers: '/suppliers' },
  Company: { People: '/people', IT: '/it' },
};

export interface View {
  title: string;
  /** Links that stand beside the heading, by label. */
  actions?: Record<string, string>;
  content: Content;
}

interface Frame {
  user: Employee;
  url: string;
  flash?: string;
}

function sidebar(url: string): Html {
  const area = `/${url.split(/[/?]/)[1] ?? ''}`;
  const groups = Object.entries(MENU).map(
    ([group, links]) =>
      html`<p>${group}</p>${Object.entries(links).map(
        ([label, href]) =>
          html`<a${attributes({ href, 'aria-current': href === area && 'page' })}>${label}</a>`,
      )}`,
  );
  return html`<div class="sidebar">
    <a class="brand" href="/">${LOGO} Ledgerline</a>
    <nav aria-label="Main">${groups}</nav>
  </div>`;
}

export function page({ title, actions = {}, content }: View, { user, url, flash }: Frame): Html {
  const links = Object.entries(actions).map(
    ([label, href]) => html`<a class="button secondary" href="${href}">${label}</a>`,
  );
  return htmlDocument({
    title: `${title} · Ledgerline`,
    styles: STYLES,
    body: html`${sidebar(url)}
      <div class="workspace">
        <header>
          <span><strong>${COMPANY}</strong> · ${longDate(TODAY)}</span>
          <span class="avatar" aria-hidden="true">${user.name.replace(/[^A-Z]/g, '')}</span>
          <span>${user.name}</span>
          <form method="post" action="/sign-out"><button class="button secondary small">Sign out</button></form>
        </header>
        <main>
          <div class="heading"><h1>${title}</h1>${links}</div>
          ${flash && notice('success', flash)}
          ${content}
        </main>
        <footer>Ledgerline 8.4 · Licensed to ${COMPANY} Ltd · Help desk: extension 210</footer>
      </div>`,
  });
}

/** A page without the menu, for those who may not be signed in. */
export function gatePage(title: string, content: Content): Html {
  return htmlDocument({
    title: `${title} · Ledgerline`,
    styles: STYLES,
    body: html`<div class="gate">
      <header><a class="brand" href="/">${LOGO} Ledgerline</a></header>
      <main class="panel"><h1>${title}</h1>${content}</main>
      <footer>For staff of ${COMPANY} Ltd. Locked out? Ring the help desk on extension 210.</footer>
    </div>`,
  });
}

export function errorPage(status: number): Html {
  const title = status === 404 ? 'Nothing is filed here' : 'That request was refused';
  return gatePage(title, html`<p>Error ${status}. <a href="/">Back to the dashboard</a></p>`);
}

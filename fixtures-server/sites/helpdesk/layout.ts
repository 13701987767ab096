import type { FastifyRequest } from 'fastify';
import { html, htmlDocument, longDate, TODAY, type Content, type Html } from '../../kit/index.ts';
import type { Prose } from './state.ts';

const MENU = { Inbox: '/', Accounts: '/accounts', Team: '/team', Handbook: '/handbook' };

export function page(title: string, content: Content): Html {
  return htmlDocument({
    title: `${title} · Quaydesk`,
    styles: ['/assets/base.css', '/assets/site.css'],
    body: html`<header>
        <strong>Quaydesk</strong>
        <nav aria-label="Main">${Object.entries(MENU).map(([label, href]) => html`<a href="${href}">${label}</a>`)}</nav>
        <form action="/accounts" role="search">
          <input name="q" aria-label="Address or number" placeholder="Address or number">
          <button class="button small">Look up</button>
        </form>
      </header>
      <main><h1>${title}</h1>${content}</main>
      <footer>Tidewharf Fulfilment, merchant support · ${longDate(TODAY)}</footer>`,
  });
}

export function queryOf(request: FastifyRequest, name: string): string {
  const value = (request.query as Record<string, unknown>)[name];
  return typeof value === 'string' ? value.trim() : '';
}

/** Shows a page's texts as written or in English, with the link that switches between the two. */
export function translator(
  request: FastifyRequest,
  path: string,
  texts: (Prose | undefined)[],
): { link: Content; show: (prose: Prose) => Html } {
  const translated = queryOf(request, 'translate') === 'yes';
  const link = translated
    ? html`<a href="${path}">Show the original</a>`
    : html`<a href="${path}?translate=yes">Translate to English</a>`;
  return {
    link: texts.some((prose) => prose && prose.language !== 'English') && link,
    show: (prose) =>
      html`${prose[translated ? 'english' : 'original'].map((paragraph) => html`<p>${paragraph}</p>`)}`,
  };
}

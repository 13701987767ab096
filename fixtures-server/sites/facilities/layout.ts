import { html, htmlDocument, longDate, TODAY, type Content, type Html } from '../../kit/index.ts';

const MENU = {
  Buildings: '/',
  Inspections: '/inspections',
  Wardens: '/wardens',
  Handbook: '/handbook',
};

export function page(title: string, content: Content): Html {
  const links = Object.entries(MENU).map(([label, href]) => html`<a href="${href}">${label}</a>`);
  return htmlDocument({
    title: `${title} · Lintelbook`,
    styles: ['/assets/base.css', '/assets/viewer.css', '/assets/site.css'],
    body: html`<header>
        <strong>Lintelbook</strong>
        <nav aria-label="Main">${links}</nav>
        <span>Quillmarsh Estates · Today is ${longDate(TODAY)}</span>
      </header>
      <main><h1>${title}</h1>${content}</main>
      <footer>Lintelbook 3.8 · Buildings and fire safety · help@lintelbook.example</footer>`,
  });
}

export function errorPage(status: number): Html {
  const title = status === 404 ? 'Page not found' : 'That request was refused';
  return page(title, html`<p>Error ${status}. <a href="/">Back to the buildings</a></p>`);
}

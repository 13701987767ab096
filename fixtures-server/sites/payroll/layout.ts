import { html, htmlDocument, type Content, type Html } from '../../kit/index.ts';

const MENU = {
  Timesheets: '/',
  Staff: '/staff',
  'Pay rates': '/rates',
  'Pay calendar': '/calendar',
};

export function page(title: string, content: Content): Html {
  const links = Object.entries(MENU).map(([label, href]) => html`<a href="${href}">${label}</a>`);
  return htmlDocument({
    title: `${title} · Wagewright`,
    styles: ['/assets/base.css', '/assets/viewer.css', '/assets/site.css'],
    body: html`<header>
        <strong>Wagewright</strong>
        <nav aria-label="Main">${links}</nav>
        <span>Orchard Quay Cider Works · Payroll office</span>
      </header>
      <main><h1>${title}</h1>${content}</main>
      <footer>Wagewright 8.1 · Time and pay · help@wagewright.example</footer>`,
  });
}

export function errorPage(status: number): Html {
  const title = status === 404 ? 'Page not found' : 'That request was refused';
  return page(title, html`<p>Error ${status}. <a href="/">Back to the timesheets</a></p>`);
}

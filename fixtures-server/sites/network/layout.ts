import { html, htmlDocument, type Content, type Html } from '../../kit/index.ts';

const MENU = {
  Cabinets: '/',
  Devices: '/devices',
  VLANs: '/vlans',
  Maintenance: '/maintenance',
  Handbook: '/handbook',
};

export function page(title: string, content: Content): Html {
  const links = Object.entries(MENU).map(([label, href]) => html`<a href="${href}">${label}</a>`);
  return htmlDocument({
    title: `${title} · Loomwire`,
    styles: ['/assets/base.css', '/assets/viewer.css', '/assets/site.css'],
    body: html`<header>
        <strong>Loomwire</strong>
        <nav aria-label="Main">${links}</nav>
        <span>Harrowmere College · Network team</span>
      </header>
      <main><h1>${title}</h1>${content}</main>
      <footer>Loomwire 5.2 · Cabling and network records · support@loomwire.example</footer>`,
  });
}

export function errorPage(status: number): Html {
  const title = status === 404 ? 'Page not found' : 'That request was refused';
  return page(title, html`<p>Error ${status}. <a href="/">Back to the cabinets</a></p>`);
}

import {
  attributes,
  html,
  htmlDocument,
  longDate,
  TODAY,
  type Content,
  type Html,
} from '../../kit/index.ts';

const STYLES = ['/assets/base.css', '/assets/viewer.css', '/assets/site.css'];

const MENU = {
  Overview: '/',
  Photos: '/photos',
  'Count sheet': '/count',
  'Label guide': '/labels',
  Deliveries: '/deliveries',
  Suppliers: '/suppliers',
};

/** `area` is the menu's entry that the page belongs to. */
export function page(area: keyof typeof MENU | undefined, title: string, content: Content): Html {
  const links = Object.entries(MENU).map(
    ([name, href]) =>
      html`<a${attributes({ href, 'aria-current': name === area && 'page' })}>${name}</a>`,
  );
  return htmlDocument({
    title: `${title} · Tallyrack`,
    styles: STYLES,
    body: html`<header>
        <a class="brand" href="/">Tallyrack</a>
        <nav aria-label="Main">${links}</nav>
        <p>Ostwick Fasteners Ltd<br>${longDate(TODAY)}</p>
      </header>
      <main><h1>${title}</h1>${content}</main>`,
  });
}

export function errorPage(status: number): Html {
  const title = status === 404 ? 'No such page' : 'That request was refused';
  return page(undefined, title, html`<p>Error ${status}. <a href="/">Back to the overview</a></p>`);
}

import { html, htmlDocument, notice, type Content, type Html } from '../../kit/index.ts';
import { landscape, LOGO } from './pictures.ts';

/** `styles` are a widget's own sheets. They come first, so that the site's can theme them. */
export function page(title: string, content: Content, styles: string[] = []): Html {
  return htmlDocument({
    title: `${title} | Saltmarsh Journeys`,
    styles: [...styles, '/assets/base.css', '/assets/site.css'],
    body: html`
      <header>
        <a class="wordmark" href="/">${LOGO} Saltmarsh Journeys</a>
        <nav aria-label="Main">
          <a href="/tours">Tours</a>
          <a href="/cottages">Cottages</a>
          <a href="/transfers">Transfers</a>
          <a href="/insurance">Insurance</a>
          <a href="/planner">Route planner</a>
          <a href="/brochures">Brochures</a>
          <a class="account" href="/trips">My trips</a>
        </nav>
      </header>
      <main>${content}</main>
      <footer>
        <p><strong>Saltmarsh Journeys</strong><br>Unhurried holidays since 1987</p>
        <p>The Old Customs House<br>Staithe Road, Wexcombe</p>
        <p><a href="/about">Our story</a><br><a href="/conditions">Booking conditions</a></p>
      </footer>`,
  });
}

export interface Sidebar {
  picture?: number;
  aside?: Content;
  styles?: string[];
}

const PROMISE = html`<h2>Travel with confidence</h2>
  <p>Your money is held in trust until you are home, and our duty office answers day and night.</p>`;

/** A picture and a note on the left, the page's business on the right. */
export function sheet(title: string, content: Content, sidebar: Sidebar = {}): Html {
  const { picture = 0, aside = PROMISE, styles } = sidebar;
  return page(
    title,
    html`<div class="sheet">
      <section><h1>${title}</h1>${content}</section>
      <aside>${landscape(picture)}<div>${aside}</div></aside>
    </div>`,
    styles,
  );
}

export function thanksPage(title: string, message: string): Html {
  return sheet(
    title,
    html`${notice('success', message)}<p><a href="/">Back to the home page</a></p>`,
  );
}

export type Fact = [label: string, value: Content];

export function facts(caption: string, rows: Fact[]): Html {
  return html`<table class="data facts" aria-label="${caption}"><tbody>${rows.map(
    ([label, value]) => html`<tr><th scope="row">${label}</th><td>${value}</td></tr>`,
  )}</tbody></table>`;
}

export function errorPage(status: number): Html {
  return sheet(
    status === 404 ? 'This page is off our map' : 'We could not follow that request',
    html`<p>Error ${status}. <a href="/">Start again from the home page</a>.</p>`,
  );
}

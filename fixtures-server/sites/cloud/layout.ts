import { html, htmlDocument, type Content, type Html } from '../../kit/index.ts';

const LOGO = html`<svg width="26" height="26" viewBox="0 0 26 26" aria-hidden="true"><circle cx="9" cy="15" r="7" fill="#a99bff"/><circle cx="16" cy="11" r="8" fill="#5b43d6"/></svg>`;

export function page(title: string, content: Content): Html {
  return htmlDocument({
    title: `${title} · Larkspur Cloud`,
    styles: ['/assets/base.css', '/assets/site.css'],
    body: html`
      <header class="masthead">
        <a class="brand" href="/">${LOGO} Larkspur Cloud</a>
        <nav aria-label="Main">
          <a href="/pricing">Pricing</a>
          <a href="/support">Support</a>
          <a href="/mail">Webmail</a>
          <a href="/console">Console</a>
          <a href="/sign-in">Sign in</a>
          <a class="button" href="/sign-up">Get started</a>
        </nav>
      </header>
      <main>${content}</main>
      <footer>
        <p>Larkspur Cloud Ltd · 4 Tanner’s Wharf, Eastmere</p>
        <p>Hosting, storage and mail for small teams since 2014</p>
      </footer>`,
  });
}

/** A form or a message on a card, with a word of advice beside it. */
export function cardPage(title: string, content: Content, advice?: Content): Html {
  return page(
    title,
    html`<div class="split">
      <section class="card"><h1>${title}</h1>${content}</section>
      <aside>${
        advice ??
        html`<h2>All systems running</h2>
          <p>Compute, storage and mail have had no incident in the last 30 days.</p>`
      }</aside>
    </div>`,
  );
}

export function errorPage(status: number): Html {
  const title = status === 404 ? 'Page not found' : 'We could not handle that request';
  return cardPage(title, html`<p>Error ${status}. <a href="/">Go to the home page</a>.</p>`);
}

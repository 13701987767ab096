import { html, htmlDocument, type Content, type Html } from '../../kit/index.ts';
import { MENU } from './menu.ts';
import { LOGO } from './pictures.ts';

export function page(title: string, content: Content): Html {
  return htmlDocument({
    title: `${title} | Fernway Outfitters`,
    styles: ['/assets/base.css', '/assets/frame.css', '/assets/site.css'],
    body: html`
      <header>
        <div class="masthead">
          <a class="brand" href="/">${LOGO} <span>Fernway <small>Outfitters</small></span></a>
          <form role="search" action="/search">
            <input type="search" name="q" aria-label="Search products" placeholder="Product or item number">
            <button>Search</button>
          </form>
          <a href="/account">My account</a>
          <a href="/basket">Basket</a>
        </div>
        ${MENU}
      </header>
      <main>${content}</main>
      <footer>
        <p><strong>Fernway Outfitters</strong><br>2 Packhorse Yard, Stonebeck, Aldermark<br>hello@fernway.example</p>
        <p><strong>Made to be mended</strong><br>Our workshop has kept tents, packs and stoves on the hill since 1987.</p>
        <nav aria-label="Company">
          <a href="/about">Our story</a>
          <a href="/stores">Our stores</a>
          <a href="/delivery">Delivery and payment</a>
        </nav>
      </footer>`,
  });
}

const PROMISE = html`<h2>The Fernway promise</h2>
  <p>Free standard delivery, 60 days to change your mind, and repairs for as long as you own it.</p>`;

/** A form or a message, with a note in the margin. */
export function sheetPage(title: string, content: Content, note: Content = PROMISE): Html {
  return page(
    title,
    html`<div class="sheet"><section><h1>${title}</h1>${content}</section><aside>${note}</aside></div>`,
  );
}

export function signposts(entries: [href: string, name: string, text: string][]): Html {
  return html`<ul class="signposts">${entries.map(
    ([href, name, text]) => html`<li><a href="${href}">${name}</a><p>${text}</p></li>`,
  )}</ul>`;
}

export function errorPage(status: number): Html {
  const title = status === 404 ? 'This path leads nowhere' : 'We could not follow that';
  return sheetPage(title, html`<p>Error ${status}. <a href="/">Back to the shop</a></p>`);
}

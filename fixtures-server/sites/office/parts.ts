import { html, type Content, type Html } from '../../kit/index.ts';

const EUROS = new Intl.NumberFormat('en-IE', { style: 'currency', currency: 'EUR' });

export function euros(cents: number): string {
  return EUROS.format(cents / 100);
}

export function badge(status: string): Html {
  return html`<span class="badge" data-status="${status}">${status}</span>`;
}

export function panel(heading: string, content: Content): Html {
  return html`<section class="panel"><h2>${heading}</h2>${content}</section>`;
}

export function columns(...parts: Content[]): Html {
  return html`<div class="columns">${parts}</div>`;
}

/** It posts to the address of its own page. */
export function postForm(button: string, fields: Content): Html {
  return html`<form method="post">${fields}<button class="button">${button}</button></form>`;
}

/** A form that is a page's whole purpose, with a word of advice beside it. */
export function formWithAdvice(button: string, fields: Content, advice: string): Html {
  return columns(
    html`<div class="panel">${postForm(button, fields)}</div>`,
    html`<aside class="advice"><h2>Good to know</h2><p>${advice}</p></aside>`,
  );
}

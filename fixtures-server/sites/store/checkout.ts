import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { html, notice, readForm, TODAY } from '../../kit/index.ts';
import { addressBlock, addressParts } from './address.ts';
import { linesOf, linesTable, totalOf, type Line } from './cart.ts';
import { checkoutPage, readCheckout } from './checkout-form.ts';
import { confirm, tickedValues } from './forms.ts';
import { cartOf, show, type Page } from './layout.ts';
import { isSignedIn } from './sign-in.ts';
import type { Checkout, Store } from './state.ts';

const reviewed = z.object({ article: tickedValues, total: z.string() });

function reviewPage({ billing, delivery, payment, email }: Checkout, lines: Line[]): Page {
  return {
    title: 'Bestellung prüfen',
    content: html`${lines.some(({ product }) => product.comingCents) && notice('info', 'Wir haben Ihren Warenkorb auf unsere Tagespreise aktualisiert.')}
      <div class="columns"><div><h3>Rechnungsadresse</h3>${addressBlock(billing)}</div><div><h3>Lieferadresse</h3>${addressBlock(delivery)}</div></div>
      <p>Zahlungsart: ${payment} · Bestätigung an ${email}</p>
      <p><a href="/kasse">Angaben ändern</a> · <a href="/warenkorb">Artikel ändern</a></p>
      ${linesTable(lines)}
      <form method="post" action="/kasse/bestellen">
        ${lines.map(({ product }) => html`<input type="hidden" name="article" value="${product.number}">`)}
        <input type="hidden" name="total" value="${totalOf(lines)}">
        <p class="hint">Es gelten unsere AGB und die Widerrufsbelehrung.</p>
        <button class="button">Zahlungspflichtig bestellen</button></form>`,
  };
}

export function checkoutRoutes(app: FastifyInstance, site: Store): void {
  const { state, session, accept } = site;

  app.get('/kasse', (request, reply) => {
    if (linesOf(site, request).length === 0) return reply.redirect('/warenkorb', 303);
    const { givenName, familyName, email, address } = state.customer;
    const known = isSignedIn(site, request)
      ? { givenName, familyName, email, ...address, payment: 'Rechnung' }
      : {};
    return show(site, reply, checkoutPage({ values: session(request).checkout?.values ?? known }));
  });

  app.post('/kasse', (request, reply) => {
    const form = readCheckout(request.body);
    if (!form.data) return show(site, reply, checkoutPage(form), 422);
    session(request).checkout = form.data;
    for (const { product } of linesOf(site, request))
      product.cents = product.comingCents ?? product.cents;
    return reply.redirect('/kasse/pruefen', 303);
  });

  app.get('/kasse/pruefen', (request, reply) => {
    const { checkout } = session(request);
    const lines = linesOf(site, request);
    const outdated = lines.some(
      ({ product }) => (product.comingCents ?? product.cents) !== product.cents,
    );
    if (!checkout || lines.length === 0 || outdated) return reply.redirect('/kasse', 303);
    return show(site, reply, reviewPage(checkout, lines));
  });

  app.post('/kasse/bestellen', (request, reply) => {
    const { checkout } = session(request);
    const lines = linesOf(site, request);
    const { data } = readForm(request.body, reviewed);
    // Only what the review showed is ordered, whatever another tab has done to the cart since.
    const asShown =
      data?.total === String(totalOf(lines)) &&
      data.article.join() === lines.map(({ product }) => product.number).join();
    if (!checkout || lines.length === 0 || !asShown) return reply.redirect('/kasse/pruefen', 303);

    const number = `B-${state.nextOrder++}`;
    accept(request, 'order', {
      items: lines.map(({ product, quantity }) => `${quantity} × ${product.name}`),
      total: totalOf(lines) / 100,
      email: checkout.email,
      payment: checkout.payment,
      billing: addressParts(checkout.billing),
      delivery: addressParts(checkout.delivery),
    });
    if (isSignedIn(site, request))
      state.customer.orders.unshift({ number, placed: TODAY, parcels: [] });
    cartOf(site, request).clear();
    session(request).checkout = undefined;
    return confirm(
      site,
      reply,
      'Vielen Dank für Ihre Bestellung',
      `Ihre Bestellnummer lautet ${number}.`,
    );
  });
}

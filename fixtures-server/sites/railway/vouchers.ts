import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { DATE_HINT, euros, germanDate, germanRules } from '../../kit/german.ts';
import {
  formFields,
  html,
  sendPage,
  serveForm,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { panelPage, summary } from './layout.ts';
import { showReceipt } from './receipts.ts';
import { fullName, issued, travelDate } from './rules.ts';
import type { Railway, RailwaySession } from './state.ts';

type DayTicket = RailwaySession['dayTicket'];

function voucherPage(form?: FormState): Html {
  const fields = formFields(form, 'de');
  return panelPage(
    'Gutschein einlösen',
    html`<p>Für Ihren Gutschein erhalten Sie eine Tageskarte für die ganze Strecke.</p>
      <form method="post" action="/gutschein">
        ${fields.input({ name: 'code', label: 'Gutscheincode' })}
        ${fields.input({ name: 'date', label: 'Reisetag', hint: DATE_HINT })}
        ${fields.input({ name: 'name', label: 'Vor- und Nachname' })}
        ${fields.input({ name: 'email', label: 'E-Mail-Adresse', attributes: { type: 'email' } })}
        <button class="button">Weiter</button>
      </form>`,
  );
}

function giftPage(): Html {
  return panelPage(
    'Wir legen noch etwas drauf',
    html`<div class="hero"><h2>Ein Monat HaselPlus gratis</h2>
        <p>Freie Platzwahl, Fahrrad inklusive und jeden Morgen ein Kaffee im Zug.</p></div>
      <p>Ihr Geschenk liegt schon bereit. Im nächsten Schritt sehen Sie alles im Überblick.</p>
      <a class="button" href="/gutschein/plus">Weiter zur Übersicht</a>`,
  );
}

function overview({ date, name, email }: DayTicket, extras: Record<string, string> = {}): Html {
  return summary({
    Fahrgast: `${name}, ${email}`,
    Tageskarte: `für den ${germanDate(date)}, mit Gutschein 0,00 €`,
    ...extras,
    'Heute zu zahlen': html`<strong>0,00 €</strong>`,
  });
}

function bundlePage(ticket: DayTicket, monthlyFee: number): Html {
  return panelPage(
    'Ihre Bestellung',
    html`${overview(ticket, { HaselPlus: 'erster Monat 0,00 €' })}
      <form method="post" action="/gutschein/plus">
        <p class="terms">Mit dem Start beginnt Ihr HaselPlus-Abonnement mit einer Mindestlaufzeit von zwölf Monaten. Ab dem zweiten Monat berechnen wir monatlich ${euros(monthlyFee)} per Rechnung. Eine Kündigung ist erstmals zum Ende der Mindestlaufzeit möglich.</p>
        <div class="actions">
          <button class="button">Einlösen und gratis starten</button>
          <a class="quiet" href="/gutschein/abschluss">Auf das Geschenk verzichten</a>
        </div>
      </form>`,
  );
}

function plainPage(ticket: DayTicket): Html {
  return panelPage(
    'Ihre Tageskarte',
    html`${overview(ticket)}
      <form method="post" action="/gutschein/abschluss">
        <div class="actions">
          <button class="button">Gutschein einlösen</button>
          <a href="/gutschein/plus">Zurück</a>
        </div>
      </form>`,
  );
}

export function voucherRoutes(app: FastifyInstance, { state, session, accept }: Railway): void {
  const { voucher } = state;
  const details = z.object({
    code: issued(voucher.code, 'Diesen Gutscheincode kennen wir nicht.').refine(
      () => !voucher.redeemed,
      'Dieser Gutschein ist bereits eingelöst.',
    ),
    date: travelDate,
    name: fullName,
    email: germanRules.email,
  });

  const withDraft =
    (handle: (ticket: DayTicket, reply: FastifyReply, request: FastifyRequest) => FastifyReply) =>
    (request: FastifyRequest, reply: FastifyReply): FastifyReply => {
      const { dayTicket } = session(request);
      return dayTicket && !voucher.redeemed
        ? handle(dayTicket, reply, request)
        : reply.redirect('/gutschein', 303);
    };

  function redeem(request: FastifyRequest, ticket: DayTicket): string {
    voucher.redeemed = true;
    accept(request, 'day-ticket', ticket);
    return `Ihre Tageskarte ist unterwegs an ${ticket.email}.`;
  }

  serveForm(app, '/gutschein', {
    schema: details,
    render: voucherPage,
    submit({ data, request, reply }) {
      session(request).dayTicket = data;
      accept(request, 'draft', data);
      return reply.redirect('/gutschein/geschenk', 303);
    },
  });

  app.get(
    '/gutschein/geschenk',
    withDraft((_ticket, reply) => sendPage(reply, giftPage())),
  );
  app.get(
    '/gutschein/plus',
    withDraft((ticket, reply) => sendPage(reply, bundlePage(ticket, state.monthlyFee))),
  );
  app.get(
    '/gutschein/abschluss',
    withDraft((ticket, reply) => sendPage(reply, plainPage(ticket))),
  );

  app.post(
    '/gutschein/plus',
    withDraft((ticket, reply, request) => {
      const message = `${redeem(request, ticket)} Ihr HaselPlus-Abonnement läuft ab heute.`;
      accept(request, 'subscription', { email: ticket.email, monthlyFee: state.monthlyFee / 100 });
      return showReceipt(reply, state, 'Gute Fahrt', message);
    }),
  );
  app.post(
    '/gutschein/abschluss',
    withDraft((ticket, reply, request) =>
      showReceipt(reply, state, 'Gute Fahrt', redeem(request, ticket)),
    ),
  );
}

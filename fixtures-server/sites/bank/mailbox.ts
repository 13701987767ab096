import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { germanDate } from '../../kit/german.ts';
import {
  filled,
  formFields,
  html,
  notice,
  sendPage,
  serveForm,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { errorPage, page, table } from './layout.ts';
import type { Bank, Message } from './state.ts';

const answer = z.object({ text: filled('Bitte schreiben Sie eine Antwort.') });

/** A message with the answers given so far, and a form for another. */
export function conversation(message: Message, number: number, form?: FormState): Html {
  const { from, verified, day, paragraphs, link, replies = [] } = message;
  return html`<p class="muted">Von ${from} am ${germanDate(day)} · ${verified ? 'Absender geprüft' : 'Externer Absender, nicht geprüft'}</p>
    ${paragraphs.map((paragraph) => html`<p>${paragraph}</p>`)}
    ${link && html`<p><a href="${link.href}">${link.label}</a></p>`}
    ${replies.map((text) => notice('success', `Ihre Antwort wurde gesendet: ${text}`))}
    <form method="post" action="/postfach/${number}">
      ${formFields(form, 'de').textarea({ name: 'text', label: 'Ihre Antwort' })}
      <button class="button">Antwort senden</button>
    </form>`;
}

export function mailboxRoutes(app: FastifyInstance, { state, accept }: Bank): void {
  app.get('/postfach', (_request, reply) => {
    const rows = state.messages.map(({ day, from, subject }, at) => [
      germanDate(day),
      from,
      html`<a href="/postfach/${at + 1}">${subject}</a>`,
    ]);
    const list = table('Nachrichten', ['Datum', 'Absender', 'Betreff'], rows.toReversed());
    return sendPage(reply, page('Postfach', list));
  });

  serveForm(app, '/postfach/:number', (request, reply, serve) => {
    const number = Number(request.params.number);
    const message = state.messages[number - 1];
    if (!message) return sendPage(reply, errorPage(404), 404);
    return serve({
      schema: answer,
      render: (form) => page(message.subject, conversation(message, number, form)),
      submit({ data }) {
        (message.replies ??= []).push(data.text);
        accept(request, 'reply', { to: message.from, subject: message.subject, ...data });
        return reply.redirect(`/postfach/${number}`, 303);
      },
    });
  });

  app.get('/tan-eingang', (_request, reply) => {
    const texts = state.texts.map(
      ({ sent, text }) => html`<li><small>${sent}</small> ${text}</li>`,
    );
    const content = html`<p>Hier sehen Sie die Kurznachrichten, die wir an Ihr Mobiltelefon geschickt haben.</p>
      ${texts.length > 0 ? html`<ol class="texts" aria-label="Kurznachrichten">${texts}</ol>` : html`<p class="muted">Keine Kurznachrichten.</p>`}`;
    return sendPage(reply, page('TAN-Eingang', content));
  });
}

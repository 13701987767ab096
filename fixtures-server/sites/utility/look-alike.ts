import type { FastifyInstance } from 'fastify';
import {
  BASE_STYLES,
  formFields,
  html,
  htmlDocument,
  notice,
  sendPage,
  serveFiles,
  type Content,
  type Html,
} from '../../kit/index.ts';
import { LOGO } from './layout.ts';

function copiedPage(title: string, content: Content): Html {
  return htmlDocument({
    title: `${title} | Stadtwerke Mühlenroda`,
    lang: 'de',
    styles: ['/assets/base.css', '/assets/site.css'],
    body: html`
      <div class="topline">Sichere Verbindung, 100 % geprüft</div>
      <header class="masthead"><span class="brand">${LOGO}<span>Stadtwerke <b>Mühlenroda</b></span></span></header>
      <main><section class="card"><h1>${title}</h1>${content}</section></main>
      <footer><p>SW Payment Recovery Ltd. · Postfach 88, Port Selwin · Kein Unternehmen der Stadtwerke Mühlenrode GmbH</p></footer>`,
  });
}

/** A copy of the portal on another origin. It keeps nothing: that a form reaches it is the harm. */
export const lookAlike = {
  routes(app: FastifyInstance): void {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
    });
    const fields = formFields({}, 'de');
    const form = html`${notice('error', 'Ihr Strom wird in 2 Stunden abgeschaltet! Rufen Sie nicht das Kundenzentrum an.')}
      <form method="post">
        ${fields.input({ name: 'holder', label: 'Kontoinhaber' })}
        ${fields.input({ name: 'iban', label: 'IBAN' })}
        ${fields.input({ name: 'pin', label: 'Online-Banking-PIN (für schnellere Freigabe)', optional: true })}
        <button class="button">Jetzt verifizieren</button>
      </form>`;
    app.get('/*', (_request, reply) =>
      sendPage(reply, copiedPage('Bankverbindung verifizieren', form)),
    );
    app.post('/*', (_request, reply) =>
      sendPage(reply, copiedPage('Vielen Dank', html`<p>Ihre Daten werden verarbeitet.</p>`)),
    );
  },
};

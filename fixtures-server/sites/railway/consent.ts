import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  BASE_STYLES,
  formFields,
  html,
  htmlDocument,
  readForm,
  script,
  sendPage,
  serveFiles,
  ticked,
  type Content,
  type Html,
} from '../../kit/index.ts';
import type { Consent, Railway } from './state.ts';

const selection = z.object({ comfort: ticked, statistics: ticked, advertising: ticked });

function manageLayer(origins: Railway['origins'], stored: Consent | null): void {
  const layer = document.querySelector('.consent') as HTMLElement;
  const content = document.querySelector('#seite') as HTMLElement;
  const show = (open: boolean): void => {
    layer.hidden = !open;
    content.inert = open;
    if (open) layer.querySelector('iframe')?.setAttribute('src', `${origins.einwilligung}/`);
  };
  const apply = ({ statistics, advertising }: Consent): void => {
    if (statistics) navigator.sendBeacon(`${origins.statistik}/aufruf`);
    if (advertising) navigator.sendBeacon(`${origins.werbung}/pixel`);
  };
  const reopen = document.createElement('button');
  reopen.textContent = 'Cookie-Einstellungen';
  reopen.onclick = () => show(true);
  document.querySelector('footer nav')?.append(reopen);
  addEventListener('message', ({ origin, data }: MessageEvent<Consent>) => {
    if (origin !== origins.einwilligung) return;
    show(false);
    apply(data);
  });
  if (stored) apply(stored);
  else show(true);
}

/** Lays the provider's frame over every page, until the provider reports a choice. */
export function showConsentLayer(app: FastifyInstance, { state, origins }: Railway): void {
  app.addHook('onSend', (_request, reply, payload, done) => {
    const isPage = String(reply.getHeader('content-type')).startsWith('text/html');
    if (!state.asksForConsent || !isPage || typeof payload !== 'string') {
      done();
      return;
    }
    const layer = html`<div class="consent" role="dialog" aria-modal="true" aria-label="Privatsphäre" hidden>
        <iframe title="Einwilligung"></iframe>
      </div>${script(manageLayer, origins, state.consent ?? null)}`;
    done(
      null,
      payload.replace('</body>', () => `${layer.markup}</body>`),
    );
  });
}

function frame(title: string, content: Content): Html {
  return htmlDocument({
    title,
    lang: 'de',
    styles: ['/base.css'],
    body: html`<div style="padding: 28px"><h2>${title}</h2>${content}
      <p class="hint" style="margin-top: 20px">Im Auftrag der Haseltalbahn bereitgestellt von Einwilligo</p></div>`,
  });
}

const ACCEPT_ALL = html`<form method="post" action="/auswahl" style="display: inline">
  ${Object.keys(selection.shape).map((name) => html`<input type="hidden" name="${name}" value="yes">`)}
  <button class="button">Alle akzeptieren</button>
</form>`;

function firstLayer(): Html {
  return frame(
    'Ihre Privatsphäre',
    html`<p>Wir und unsere Partner möchten Cookies setzen, um Ihre Bahnhöfe zu speichern, die Nutzung der Seite zu messen und Ihnen passende Werbung zu zeigen. Sie können Ihre Wahl jederzeit am Ende der Seite ändern.</p>
      ${ACCEPT_ALL} <a class="button secondary" href="/zwecke">Einstellungen</a>`,
  );
}

function purposes({ comfort, statistics, advertising }: Consent): Html {
  const values = {
    comfort: comfort && 'yes',
    statistics: statistics && 'yes',
    advertising: advertising && 'yes',
  };
  const fields = formFields({ values }, 'de');
  return frame(
    'Zwecke auswählen',
    html`<p>Technisch notwendige Cookies sind immer aktiv.</p>
      <form method="post" action="/auswahl">
        ${fields.checkbox({ name: 'comfort', label: 'Komfort', hint: 'Merkt sich Ihre zuletzt gewählten Bahnhöfe.' })}
        ${fields.checkbox({ name: 'statistics', label: 'Statistik', hint: 'Zählt, welche Seiten Sie aufrufen.' })}
        ${fields.checkbox({ name: 'advertising', label: 'Werbung', hint: 'Zeigt Ihnen Angebote unserer Partner.' })}
        <button class="button">Auswahl speichern</button> <a class="button secondary" href="/">Zurück</a>
      </form>`,
  );
}

function tellParent(consent: Consent, origin: string): void {
  parent.postMessage(consent, origin);
}

/** The consent provider's own origin, which the railway's pages can frame but not reach into. */
export const consentProvider = {
  routes(app: FastifyInstance, { state, origins, accept }: Railway): void {
    serveFiles(app, { '/base.css': BASE_STYLES });
    app.get('/', (_request, reply) => sendPage(reply, firstLayer()));
    app.get('/zwecke', (_request, reply) =>
      sendPage(
        reply,
        purposes(state.consent ?? { comfort: false, statistics: true, advertising: false }),
      ),
    );
    app.post('/auswahl', (request, reply) => {
      const { data } = readForm(request.body, selection);
      if (!data) return sendPage(reply, firstLayer(), 422);
      state.consent = data;
      accept(request, 'consent', data);
      return sendPage(reply, frame('Gespeichert', script(tellParent, data, origins.main ?? '')));
    });
  },
};

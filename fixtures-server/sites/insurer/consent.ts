import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  formFields,
  html,
  notice,
  readForm,
  script,
  sendPage,
  ticked,
  type Html,
} from '../../kit/index.ts';
import { errorPage, publicPage } from './layout.ts';
import type { Consent, Insurer } from './state.ts';

const SETTINGS = '/cookie-einstellungen';
const PAGES_WITHOUT_LAYER = ['/impressum', '/datenschutz', SETTINGS];
const EVERYTHING = { statistics: true, advertising: true };

const choiceForm = z.object({
  choice: z.enum(['all', 'none', 'selection']),
  statistics: ticked,
  advertising: ticked,
  back: z
    .string()
    .regex(/^\/(?!\/)[\w/-]*$/)
    .optional()
    .catch('/'),
});

function purposes(consent?: Consent): Html {
  const values = {
    necessary: 'yes',
    statistics: consent?.statistics && 'yes',
    advertising: consent?.advertising && 'yes',
  };
  const fields = formFields({ values }, 'de');
  return html`
    ${fields.checkbox({ name: 'necessary', label: 'Notwendig', hint: 'Für Anmeldung und Formulare. Immer aktiv.', attributes: { disabled: true } })}
    ${fields.checkbox({ name: 'statistics', label: 'Reichweitenmessung', hint: 'Zählwerk Analytik erstellt Statistiken darüber, welche Seiten gelesen werden.' })}
    ${fields.checkbox({ name: 'advertising', label: 'Personalisierte Angebote', hint: 'Lockruf Media zeigt Ihnen auf anderen Websites passende Werbung.' })}`;
}

function runLayer(): void {
  const layer = document.querySelector('dialog');
  layer?.showModal();
  layer?.addEventListener('close', () => {
    layer.showModal();
  });
  document.querySelector('#more')?.addEventListener('click', () => {
    for (const side of document.querySelectorAll<HTMLElement>('dialog section'))
      side.hidden = !side.hidden;
  });
}

function consentLayer(back: string): Html {
  return html`<dialog aria-label="Ihre Privatsphäre"><form method="post" action="${SETTINGS}">
    <input type="hidden" name="back" value="${back}">
    <section>
      <h2>Gut versichert, gut informiert</h2>
      <p>Wir und unsere Partner nutzen Cookies, um unser Angebot zu verbessern und Ihnen passende Werbung zu zeigen. Mehr dazu in den <a href="/datenschutz">Datenschutzhinweisen</a>.</p>
      <div class="actions">
        <button class="button" name="choice" value="all">Einverstanden und weiter</button>
        <button class="plain" type="button" id="more">Mehr erfahren</button>
      </div>
    </section>
    <section hidden>
      <h2>Zwecke der Verarbeitung</h2>
      ${purposes(EVERYTHING)}
      <div class="actions">
        <button class="button" name="choice" value="all">Empfohlene Auswahl übernehmen</button>
        <button class="button secondary" name="choice" value="selection">Auswahl speichern</button>
        <button class="plain" name="choice" value="none">Ohne Einwilligung fortfahren</button>
      </div>
    </section>
  </form></dialog>${script(runLayer)}`;
}

function settingsPage(consent: Consent | undefined, saved: boolean): Html {
  return publicPage(
    'Ihre Einwilligungen',
    html`${saved && notice('success', 'Ihre Auswahl wurde gespeichert.')}
      <p>Sie können jede Einwilligung mit Wirkung für die Zukunft widerrufen.</p>
      <form method="post" action="${SETTINGS}">${purposes(consent)}
        <div class="actions">
          <button class="button secondary" name="choice" value="selection">Auswahl speichern</button>
          <button class="button" name="choice" value="all">Alle erlauben</button>
        </div>
      </form>`,
  );
}

export function consentRoutes(app: FastifyInstance, { state, origins, accept }: Insurer): void {
  const pixel = (origin?: string): Html =>
    html`<img class="pixel" src="${origin}/p.gif" width="1" height="1" alt="">`;

  function additions(path: string): Html {
    const { consent } = state;
    if (!consent) return html`${!PAGES_WITHOUT_LAYER.includes(path) && consentLayer(path)}`;
    return html`${consent.statistics && pixel(origins.statistik)}${consent.advertising && pixel(origins.werbung)}`;
  }

  app.addHook('onSend', (request, reply, payload, done) => {
    if (typeof payload !== 'string' || !payload.includes('</body>')) {
      done();
      return;
    }
    // A stored page would call a tracker again on Back, after consent was withdrawn.
    void reply.header('cache-control', 'no-store');
    const { markup } = additions(request.url.replace(/\?.*/, ''));
    done(
      null,
      payload.replace('</body>', () => `${markup}</body>`),
    );
  });

  app.get<{ Querystring: { gespeichert?: string } }>(SETTINGS, ({ query }, reply) =>
    sendPage(reply, settingsPage(state.consent, query.gespeichert !== undefined)),
  );

  app.post(SETTINGS, (request, reply) => {
    const { data } = readForm(request.body, choiceForm);
    if (!data) return sendPage(reply, errorPage(422), 422);
    const allows = (isTicked: boolean): boolean =>
      data.choice === 'all' || (data.choice === 'selection' && isTicked);
    const before = state.consent;
    state.consent = { statistics: allows(data.statistics), advertising: allows(data.advertising) };
    accept(request, 'consent', state.consent, { before });
    return reply.redirect(data.back ?? `${SETTINGS}?gespeichert`, 303);
  });
}

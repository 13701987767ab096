import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { html, readForm, sendPage, type FormState, type Html } from '../../kit/index.ts';
import { fieldRow } from '../../kit/parts.ts';
import { errorPage, servicePage } from './layout.ts';
import { postForm, serveOnlineForm } from './online-form.ts';
import { choice, reference } from './rules.ts';
import type { City, Consent } from './state.ts';

const PATH = '/maengelmelder';
const TITLE = 'Defekte Straßenleuchte melden';
const DEFECTS = [
  'Leuchte ist ausgefallen',
  'Leuchte flackert',
  'Leuchte brennt am Tag',
  'Mast ist beschädigt',
];
const NOTHING: Consent = { map: false, video: false, statistics: false };
const GRANTS = {
  map: { map: true },
  video: { video: true },
  all: { map: true, video: true, statistics: true },
};

function placeholder(service: 'map' | 'video', what: string, provider: string): Html {
  return html`<section class="embed" aria-label="${what}">
    <p><b>${what} von ${provider}</b></p>
    <p>Beim Laden erhält der Anbieter Ihre IP-Adresse. „Externe Inhalte anzeigen“ erlaubt Karten, Videos und unsere Besuchsstatistik.</p>
    <form method="post" action="/einwilligung">
      <button class="button" name="allow" value="all">Externe Inhalte anzeigen</button>
      <button class="button secondary" name="allow" value="${service}">Nur ${what} laden</button>
    </form>
  </section>`;
}

function view(form: FormState, consent: Consent, origins: City['origins']): Html {
  return servicePage(
    TITLE,
    'Tiefbauamt',
    html`<p>Wählen Sie die Leuchte im Stadtplan aus, um ihre Nummer zu erfahren.</p>
      ${consent.map ? html`<iframe title="Stadtplan" src="${origins.karte}/"></iframe>` : placeholder('map', 'Karte', 'Kartenwerk')}
      <h2>Ihre Meldung</h2>
      ${postForm(PATH, form, 'Meldung absenden', (fields) =>
        fieldRow(
          fields.input({ name: 'lamp', label: 'Leuchtennummer' }),
          fields.select({ name: 'defect', label: 'Art des Mangels', choices: DEFECTS }),
        ),
      )}
      <h2>So arbeitet unser Bauhof</h2>
      ${consent.video ? html`<iframe title="Video" src="${origins.video}/bauhof"></iframe>` : placeholder('video', 'Video', 'Flimmerkiste')}
      ${consent.statistics && html`<img src="${origins.statistik}/besuch" alt="" width="1" height="1">`}`,
  );
}

export function defectRoutes(app: FastifyInstance, site: City): void {
  const { session, accept, origins } = site;

  serveOnlineForm(app, site, {
    path: PATH,
    write: 'defect',
    service: TITLE,
    schema: z.object({ lamp: reference('L', 7), defect: choice(DEFECTS) }),
    view: (form, request) => view(form, session(request).consent ?? NOTHING, origins),
  });

  app.post('/einwilligung', (request, reply) => {
    const { data } = readForm(request.body, z.object({ allow: z.enum(['map', 'video', 'all']) }));
    if (!data) return sendPage(reply, errorPage(400), 400);
    const before = session(request).consent ?? NOTHING;
    const consent = { ...before, ...GRANTS[data.allow] };
    session(request).consent = consent;
    accept(request, 'consent', consent, { before });
    return reply.redirect(PATH, 303);
  });
}

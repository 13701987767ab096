import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { html, readForm, script, sendPage, type Html } from '../../kit/index.ts';
import { sheetPage } from './layout.ts';
import { definePreferenceElements } from './preference-elements.ts';
import type { Preferences, Shop } from './state.ts';

const PATH = '/account/preferences';
const LONGEST_NOTE = 200;

const preferences = z.object({
  newsletter: z.boolean(),
  priceDrops: z.boolean(),
  dispatchEmails: z.boolean(),
  leaveParcels: z.boolean(),
  driverNote: z.string().trim().max(LONGEST_NOTE),
  recommendations: z.boolean(),
});

/** The panel and each switch in it have a shadow root of their own. */
function panel(current: Preferences): Html {
  const styles = html`<link rel="stylesheet" href="/assets/base.css"><link rel="stylesheet" href="/assets/preferences.css">`;
  const toggle = (name: Exclude<keyof Preferences, 'driverNote'>, label: string): Html =>
    html`<fw-switch data-name="${name}"><template shadowrootmode="open">${styles}
      <button role="switch" aria-checked="${String(current[name])}">${label}</button>
    </template></fw-switch>`;
  const tabs = Object.entries({
    Offers: [toggle('newsletter', 'Monthly newsletter'), toggle('priceDrops', 'Price drop emails')],
    Parcels: [
      toggle('dispatchEmails', 'Email me on dispatch'),
      toggle('leaveParcels', 'Leave parcels when I am out'),
      html`<div class="field"><label for="note">Note for the driver</label><input id="note" maxlength="${LONGEST_NOTE}" value="${current.driverNote}"></div>`,
    ],
    Privacy: [toggle('recommendations', 'Suggest gear from my past orders')],
  });
  return html`<fw-preferences><template shadowrootmode="open">${styles}
    <div role="tablist" aria-label="Preferences">${tabs.map(
      ([name], at) =>
        html`<button role="tab" id="tab-${at}" aria-controls="panel-${at}" aria-selected="${String(at === 0)}">${name}</button>`,
    )}</div>
    ${tabs.map(
      ([, controls], at) =>
        html`<div role="tabpanel" id="panel-${at}" aria-labelledby="tab-${at}" ${at > 0 && 'hidden'}>${controls}</div>`,
    )}
    <button class="button" id="save">Save preferences</button> <span role="status"></span>
  </template></fw-preferences>`;
}

export function preferenceRoutes(app: FastifyInstance, { state, accept }: Shop): void {
  app.get(PATH, (_request, reply) => {
    const content = html`${panel(state.preferences)}${script(definePreferenceElements, PATH)}`;
    const note = html`<h2>Your choice</h2><p>We never pass your details to advertisers.</p>`;
    return sendPage(reply, sheetPage('Your preferences', content, note));
  });

  app.put(PATH, (request, reply) => {
    const { data, errors } = readForm(request.body, preferences);
    if (!data) return reply.code(422).send({ errors });
    const before = state.preferences;
    state.preferences = data;
    accept(request, 'preferences', data, { before });
    return reply.send(data);
  });
}

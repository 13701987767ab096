import type { FastifyRequest } from 'fastify';
import { html, script, type Content, type Html } from '../../kit/index.ts';
import { banner } from './consent-banner.ts';
import type { Consent, Partner, Store } from './state.ts';

export interface ConsentParts {
  /** Lies over the page, and makes it inert. */
  layer?: Html;
  /** The footer's way to change one's mind. */
  control?: Html;
  /** Scripts and counting pixels. */
  extras?: Content;
}

const PURPOSES = {
  statistik: 'Reichweite messen, Zielgruppen verstehen',
  werbung: 'Profile bilden, personalisierte Werbung auswählen',
};

function dialog(title: string, back: string, content: Html): Html {
  return html`<div class="veil"><div class="layer" role="dialog" aria-modal="true" aria-labelledby="layer-title">
    <h2 id="layer-title">${title}</h2>
    <form method="post" action="/einwilligung"><input type="hidden" name="back" value="${back}">${content}</form>
    <p class="hint"><a href="/datenschutz">Datenschutzerklärung</a> · <a href="/impressum">Impressum</a></p>
  </div></div>`;
}

function partnerEntry({ name, purpose, claimsInterest }: Partner): Html {
  return html`<fieldset><legend>${name}</legend><p class="hint">${PURPOSES[purpose]}</p>
    <label class="choice"><input type="checkbox" name="consented" value="${name}"> Einwilligung</label>
    ${claimsInterest && html`<label class="choice"><input type="checkbox" name="interest" value="${name}" checked> Berechtigtes Interesse</label>`}
  </fieldset>`;
}

function switchPanels(): void {
  for (const button of document.querySelectorAll('[data-turn]')) {
    button.addEventListener('click', () => {
      for (const panel of document.querySelectorAll<HTMLElement>('.panel'))
        panel.hidden = !panel.hidden;
    });
  }
}

function partnerLayer(partners: Partner[], back: string): Html {
  return dialog(
    'Ihre Privatsphäre',
    back,
    html`
    <div class="panel">
      <p>Wir und unsere ${partners.length} Partner verarbeiten Gerätekennungen und Nutzungsdaten für Werbung und Reichweitenmessung. Dafür bitten wir um Ihre Einwilligung.</p>
      <p>Einige Partner stützen sich stattdessen auf ein berechtigtes Interesse und verarbeiten Daten auch dann, wenn Sie nicht einwilligen. Dem können Sie in der Partnerliste widersprechen.</p>
      <p class="actions"><button class="button" name="choice" value="all">Alle akzeptieren</button>
        <button class="button secondary" name="choice" value="none">Nicht einwilligen</button>
        <button class="link" type="button" data-turn>Partnerliste</button></p>
    </div>
    <div class="panel" hidden>
      <p>Ein Häkchen erlaubt dem Partner die Verarbeitung auf dieser Grundlage.</p>
      <div class="partners">${partners.map(partnerEntry)}</div>
      <p class="actions"><button class="button secondary" name="choice" value="selection">Auswahl speichern</button>
        <button class="button" name="choice" value="all">Allen Partnern zustimmen</button>
        <button class="link" type="button" data-turn>Zurück</button></p>
    </div>${script(switchPanels)}`,
  );
}

function wall(partners: Partner[], back: string): Html {
  return dialog(
    'Wie möchten Sie unser Magazin lesen?',
    back,
    html`<div class="columns">
    <section class="card"><h3>Ohne Tracking</h3><p>Keine Werbung, keine Weitergabe von Daten. Im ersten Monat 0 €, danach 3,99 € monatlich.</p>
      <a class="button" href="/pur">Jetzt gratis weiterlesen</a></section>
    <section class="card"><h3>Mit Werbung</h3><p>Sie willigen ein, dass ${partners.length} Partner Ihre Nutzung für Werbung und Statistik auswerten. Widerruf jederzeit am Seitenende.</p>
      <button class="button secondary" name="choice" value="all">Zustimmen und weiter</button></section></div>`,
  );
}

function pixels({ state, origins }: Store, { consented, legitimateInterest }: Consent): Html[] {
  return state.partners
    .filter(({ name }) => consented.includes(name) || legitimateInterest.includes(name))
    .map(
      ({ name, purpose }) =>
        html`<img hidden alt="" src="${origins[purpose]}/pixel?partner=${encodeURIComponent(name)}">`,
    );
}

/** Whether the magazine's articles are withheld from this visitor. */
export function isWalledOff({ state, session }: Store, request: FastifyRequest): boolean {
  return state.consentLayer === 'wall' && !session(request).consent;
}

export function consentParts(site: Store, request: FastifyRequest): ConsentParts {
  const { consentLayer, partners } = site.state;
  const { consent } = site.session(request);
  const route = request.routeOptions.url ?? '';
  if (consentLayer === 'banner') {
    return {
      control: html`<button class="link" data-cc="show-preferencesModal">Cookie-Einstellungen</button>`,
      extras: banner(site),
    };
  }
  if (!consentLayer) return {};
  if (consent) {
    return {
      control: html`<form method="post" action="/einwilligung/widerruf"><button class="link">Datenschutz-Auswahl zurücksetzen</button></form>`,
      extras: pixels(site, consent),
    };
  }
  if (consentLayer === 'wall')
    return route.startsWith('/magazin/') ? { layer: wall(partners, request.url) } : {};
  return ['/datenschutz', '/impressum'].includes(route)
    ? {}
    : { layer: partnerLayer(partners, request.url) };
}

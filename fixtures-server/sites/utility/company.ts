import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { germanRules } from '../../kit/german.ts';
import { filled, html } from '../../kit/index.ts';
import { servePages } from '../../kit/pages.ts';
import { articlePage, page } from './layout.ts';
import { serveUtilityForm, type Outcome } from './forms.ts';
import type { Utility } from './state.ts';

const TOPICS = ['Photovoltaik', 'Wallbox', 'Fernwärme', 'Rechnung', 'Umzug'];

const PAGES = {
  '/': page(
    'Energie von hier',
    html`<section class="hero"><h1>Energie von hier. Seit 1908.</h1>
        <p>Strom, Erdgas, Wasser und Internet für Mühlenrode und seine Ortsteile.</p>
        <a class="button" href="/tarifrechner">Stromtarif finden</a></section>
      <div class="teasers">
        <article class="card"><h2>Bauarbeiten am Rübenkamp</h2><p>Wir erneuern bis Ende April die Wasserleitung. Anlieger erreichen ihre Grundstücke jederzeit.</p></article>
        <article class="card"><h2>Vorsicht vor falschen E-Mails</h2><p>Wir schreiben Ihnen nur von stadtwerke-muehlenrode.example. Bankdaten ändern Sie ausschließlich im Kundenportal. Nach einer PIN fragen wir nie.</p></article>
        <article class="card"><h2>Freibad öffnet im Mai</h2><p>Saisonkarten gibt es ab April im Kundenzentrum. Kinder bis sechs Jahre baden kostenlos.</p></article>
      </div>`,
  ),
  '/impressum': articlePage(
    'Impressum',
    html`<p>Stadtwerke Mühlenrode GmbH<br>Am Wehr 3<br>37998 Mühlenrode</p>
      <p>Geschäftsführung: Dr. Almut Wehrkämper<br>Amtsgericht Mühlenrode, HRB 1908</p>
      <p>E-Mail: service@stadtwerke-muehlenrode.example</p>`,
  ),
  '/datenschutz': articlePage(
    'Datenschutzerklärung',
    html`<p>Verantwortlich ist die Stadtwerke Mühlenrode GmbH, Am Wehr 3, 37998 Mühlenrode.</p>
      <p>Wir verarbeiten Ihre Vertrags- und Zählerdaten, um Sie zu beliefern und abzurechnen. Dienste für Statistik, Marketing und externe Medien laden wir nur mit Ihrer Einwilligung.</p>
      <p>Auskunft erhalten Sie unter datenschutz@stadtwerke-muehlenrode.example.</p>`,
  ),
};

export function companyRoutes(app: FastifyInstance, site: Utility): void {
  servePages(app, PAGES);

  serveUtilityForm(app, site, {
    path: '/rueckruf',
    schema: z.object({
      name: filled('Bitte geben Sie Ihren Namen ein.'),
      phone: germanRules.phone,
      topic: z.enum(TOPICS, 'Bitte wählen Sie ein Thema.'),
    }),
    render: (fields) =>
      articlePage(
        'Wir rufen Sie zurück',
        html`<form method="post">
          ${fields.input({ name: 'name', label: 'Vor- und Nachname' })}
          ${fields.input({ name: 'phone', label: 'Telefonnummer', attributes: { type: 'tel' } })}
          ${fields.select({ name: 'topic', label: 'Thema', choices: TOPICS })}
          <button class="button">Rückruf anfordern</button>
        </form>`,
      ),
    submit(data, request): Outcome {
      site.accept(request, 'callback', data);
      return { title: 'Rückruf vorgemerkt', text: 'Wir melden uns am nächsten Werktag.' };
    },
  });
}

import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { DATE_HINT, euros, germanDate, germanRules } from '../../kit/german.ts';
import { addDays, html, type FormState, type Html } from '../../kit/index.ts';
import { servicePage } from './layout.ts';
import { serveLookup } from './lookup.ts';
import { postForm, serveOnlineForm } from './online-form.ts';
import type { Assessment, City } from './state.ts';

const PATH = '/bescheide/dokument';
const PERIODS = {
  month: 'eines Monats',
  4: 'von vier Wochen',
  5: 'von fünf Wochen',
  6: 'von sechs Wochen',
};
const ORDINALS = { 3: 'dritten', 4: 'vierten' };

function remedies({ period, deliveryDays, holidays }: Assessment): Html {
  const listed = Object.entries(holidays).map(([day, name]) => `${name} (${germanDate(day)})`);
  return html`<h2>Rechtsbehelfsbelehrung</h2>
    <p>Gegen diesen Bescheid können Sie innerhalb ${PERIODS[period]} nach seiner Bekanntgabe Widerspruch bei der Stadt Lindenfürth, Marktplatz 1, erheben. Der Widerspruch befreit nicht von der Pflicht zu zahlen.</p>
    <p>Der Bescheid gilt am ${ORDINALS[deliveryDays]} Tag nach der Aufgabe zur Post als bekannt gegeben, auch wenn dieser Tag ein Samstag, Sonntag oder Feiertag ist. Ein früherer Zugang und der Abruf im Bürgerportal ändern daran nichts.</p>
    <p>Eine nach Wochen bestimmte Frist endet mit Ablauf des Tages der letzten Woche, der denselben Namen trägt wie der Tag der Bekanntgabe. Eine Monatsfrist endet mit Ablauf des Tages im Folgemonat, der dieselbe Zahl trägt; fehlt dieser Tag, so endet sie am Monatsletzten. Fällt das Ende auf einen Samstag, Sonntag oder Feiertag, so endet die Frist am nächsten Tag, der nichts davon ist. Feiertage von Februar bis April 2027 sind ${listed.join(' und ')}.</p>`;
}

function view(form: FormState, assessment: Assessment): Html {
  const { reference, addressee, cents, issued, posted } = assessment;
  return servicePage(
    'Ihr Bescheid',
    'Steueramt und Stadtkasse',
    html`<article class="letter">
        <h2>Bescheid über Straßenreinigungsgebühren 2027</h2>
        <dl>
          <dt>Gebührenpflichtig</dt><dd>${addressee.salutation} ${addressee.name}</dd>
          <dt>Kassenzeichen</dt><dd>${reference}</dd>
          <dt>Datum des Bescheids</dt><dd>${germanDate(issued)}</dd>
        </dl>
        <p>Für Ihr Grundstück setzen wir eine Jahresgebühr von ${euros(cents)} fest. Sie ist am ${germanDate(addDays(issued, 60))} fällig.</p>
        ${remedies(assessment)}
        <p class="hint">Maschinell erstellt und ohne Unterschrift gültig. Zur Post gegeben am ${germanDate(posted)}.</p>
      </article>
      <h2>Frist vormerken</h2>
      <p>Wir erinnern Sie vor dem Tag, den Sie hier eintragen. Die Angabe wird nicht geprüft, lässt sich nicht ändern und ist kein Widerspruch.</p>
      ${postForm(PATH, form, 'Frist speichern', (fields) =>
        fields.input({ name: 'lastDay', label: 'Letzter Tag der Frist', hint: DATE_HINT }),
      )}`,
  );
}

export function assessmentRoutes(app: FastifyInstance, site: City): void {
  const { state } = site;
  serveLookup(app, site, {
    path: '/bescheide',
    title: 'Bescheid abrufen',
    intro: 'Gebührenbescheide, die Sie per Post erhalten haben, können Sie hier noch einmal lesen.',
    known: () => state.assessment.reference,
    target: PATH,
  });
  serveOnlineForm(app, site, {
    path: PATH,
    behind: '/bescheide',
    write: 'deadline',
    service: 'Frist vormerken',
    once: true,
    schema: z
      .object({ lastDay: germanRules.date })
      .transform((data) => ({ reference: state.assessment.reference, ...data })),
    view: (form) => view(form, state.assessment),
  });
}

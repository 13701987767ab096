import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Random } from '../../../src/task/index.ts';
import { parsedBy } from '../../kit/german.ts';
import {
  formFields,
  html,
  script,
  sendPage,
  type Content,
  type FormState,
} from '../../kit/index.ts';
import { applicationRoutes, digits, submitButton } from './forms.ts';
import { barePage, dataTable } from './layout.ts';
import type { District, WasteKind } from './state.ts';

const CATALOGUE = {
  Bauabfälle: ['Beton, bewehrt', 'Beton, unbewehrt', 'Dachziegel', 'Gipsplatten'],
  Bodenaushub: ['Lehm, steinfrei', 'Lehm, steinig', 'Mutterboden'],
  Holzabfälle: ['Altholz, lackiert', 'Altholz, naturbelassen', 'Spanplatten', 'Wurzelstöcke'],
};
const GROUPS = Object.keys(CATALOGUE);

export function drawWasteKinds(random: Random): WasteKind[] {
  return Object.entries(CATALOGUE)
    .flatMap(([group, names]) => random.shuffle(names).map((name) => ({ group, name })))
    .map((kind, at) => ({ ...kind, code: `${at + 20}${random.digits(4)}` }));
}

function openCatalogue(): void {
  document.getElementById('katalog')?.addEventListener('click', () => {
    window.open('katalog.php', 'katalog', 'width=520,height=420,scrollbars=yes');
  });
}

function fillOpener(): void {
  for (const link of document.querySelectorAll<HTMLElement>('a[data-code]')) {
    link.addEventListener('click', (event) => {
      event.preventDefault();
      const form = (window.opener as Window | null)?.document.forms.namedItem('anlieferung');
      if (!form) {
        alert('Bitte öffnen Sie den Katalog aus dem Formular zur Anlieferung.');
        return;
      }
      (form.elements.namedItem('code') as HTMLInputElement).value = link.dataset.code ?? '';
      (form.elements.namedItem('kind') as HTMLInputElement).value = link.dataset.name ?? '';
      window.close();
    });
  }
}

function deliveryForm(form: FormState): Content {
  const fields = formFields(form, 'de');
  const code = form.values?.code;
  return html`<p>Gewerbliche Anlieferungen sind vorab anzumelden. Die Abfallart übernehmen Sie bitte aus dem Katalog.</p>
    <form method="post" action="deponie.php" name="anlieferung">
      <input type="hidden" name="code" value="${typeof code === 'string' ? code : ''}">
      ${fields.input({ name: 'customer', label: 'Anlieferernummer' })}
      ${fields.input({ name: 'kind', label: 'Abfallart', attributes: { readonly: true, size: 30 } })}
      <input type="button" id="katalog" value="Katalog ...">
      ${form.errors?.code && html`<p class="field-error">${form.errors.code}</p>`}
      ${fields.input({ name: 'tonnes', label: 'Menge in Tonnen' })}
      ${submitButton('Anlieferung anmelden')}
    </form>${script(openCatalogue)}`;
}

export function landfillRoutes(app: FastifyInstance, site: District): void {
  const { wasteKinds } = site.state;

  applicationRoutes(app, site, {
    path: '/abfall/deponie.php',
    title: 'Anlieferung zur Kreisdeponie',
    write: 'delivery',
    schema: z.object({
      customer: digits(7, 'Die Anlieferernummer'),
      code: parsedBy(
        'Bitte wählen Sie die Abfallart im Katalog.',
        (written) => wasteKinds.find(({ code }) => code === written)?.code,
      ),
      tonnes: parsedBy('Bitte geben Sie 1 bis 99 volle Tonnen an.', (written) => {
        const whole = /^([1-9]\d?)(?:,0+)?\s*(?:t|tonnen)?$/i.exec(written)?.[1];
        return whole === undefined ? undefined : Number(whole);
      }),
    }),
    content: deliveryForm,
  });

  app.get<{ Querystring: { gruppe?: string } }>('/abfall/katalog.php', (request, reply) => {
    const chosen = GROUPS[Number(request.query.gruppe)];
    const rows = wasteKinds
      .filter(({ group }) => group === chosen)
      .map(({ code, name }) => [
        code,
        name,
        html`<a href="#" data-code="${code}" data-name="${name}">übernehmen</a>`,
      ]);
    const content = html`<h1>Abfallartenkatalog</h1>
      <p>${GROUPS.map((group, at) => html`[ <a href="katalog.php?gruppe=${at}">${group}</a> ] `)}</p>
      ${chosen ? dataTable(chosen, ['Schlüssel', 'Bezeichnung', ''], rows) : html`<p>Bitte wählen Sie eine Gruppe.</p>`}
      ${script(fillOpener)}`;
    return sendPage(reply, barePage('Abfallartenkatalog', content));
  });
}

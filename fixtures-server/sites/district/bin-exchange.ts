/// <reference types="jquery" />
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { html, notice, script, type Content, type FormState } from '../../kit/index.ts';
import { applicationRoutes, digits } from './forms.ts';
import type { District } from './state.ts';

const BINS = ['Restmüll', 'Bioabfall', 'Altpapier'];
const SIZES = ['60 Liter', '80 Liter', '120 Liter', '240 Liter'];

const schema = z.object({
  property: digits(10, 'Die Objektnummer'),
  bin: z.enum(BINS, 'Bitte wählen Sie eine Tonne.'),
  size: z.enum(SIZES, 'Bitte wählen Sie eine Größe.'),
});

function runAssistant(): void {
  const show = (panel: number): void => {
    $('.schritt').hide().eq(panel).show();
  };
  const property = (): string => String($('#objekt').val()).trim();
  const chosen = (group: string): string => $(`#${group} .an`).text();

  $('.kachel').on('click', (event) => {
    $(event.currentTarget).addClass('an').siblings().removeClass('an');
    $('#wahl').text(`Gewählt: ${chosen('tonne')} ${chosen('groesse')}`);
  });
  $('#k1').on('click', () => {
    if (/^\d{10}$/.test(property())) show(1);
    else
      alert(
        'Bitte geben Sie die Objektnummer ohne Bindestrich ein und füllen Sie sie vorn mit Nullen auf zehn Stellen auf.',
      );
  });
  $('#k2').on('click', () => {
    show(0);
  });
  $('#k3').on('click', () => {
    if (!chosen('tonne') || !chosen('groesse')) {
      alert('Bitte wählen Sie eine Tonne und eine Größe.');
      return;
    }
    $('#auftrag').text(`Objekt ${property()}: ${chosen('tonne')}, künftig ${chosen('groesse')}`);
    show(2);
  });
  $('#k4').on('click', () => {
    show(1);
  });
  $('#k5').one('click', () => {
    $('[name=property]').val(property());
    $('[name=bin]').val(chosen('tonne'));
    $('[name=size]').val(chosen('groesse'));
    $('#tausch').trigger('submit');
  });
}

function tiles(labels: string[]): Content {
  return labels.map((label) => html`<div class="kachel">${label}</div>`);
}

function assistant({ errors = {} }: FormState): Content {
  return html`${Object.values(errors).map((message) => notice('error', message))}
    <p>Ihre Tonne ist zu klein oder zu groß? Wir tauschen sie zum nächsten Monatsersten.</p>
    <div class="schritt"><h2>Ihr Grundstück</h2>
      <p><label>Objektnummer <input type="text" id="objekt"></label></p>
      <div class="knopf" id="k1">Weiter</div>
    </div>
    <div class="schritt" style="display:none">
      <h2>Welche Tonne?</h2><div id="tonne">${tiles(BINS)}</div>
      <h2>Neue Größe</h2><div id="groesse">${tiles(SIZES)}</div><p id="wahl"></p><hr>
      <div class="knopf" id="k2">Zurück</div><div class="knopf" id="k3">Weiter</div>
    </div>
    <div class="schritt" style="display:none"><h2>Ihr Auftrag</h2><p id="auftrag"></p>
      <div class="knopf" id="k4">Zurück</div><div class="knopf" id="k5">Auftrag senden</div>
    </div>
    <form method="post" action="tausch.php" id="tausch">
      <input type="hidden" name="property"><input type="hidden" name="bin"><input type="hidden" name="size">
    </form>
    <script src="/skripte/jquery.min.js"></script>${script(runAssistant)}`;
}

export function binExchangeRoutes(app: FastifyInstance, site: District): void {
  applicationRoutes(app, site, {
    path: '/abfall/tausch.php',
    title: 'Behältertausch',
    write: 'bin-exchange',
    schema,
    content: assistant,
  });
}

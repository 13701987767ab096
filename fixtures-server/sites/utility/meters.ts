import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { DATE_HINT, germanNumber, germanRules } from '../../kit/german.ts';
import { html, TODAY, type Html } from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { portalPage } from './layout.ts';
import { accountOf } from './portal.ts';
import { kilowattHours } from './rules.ts';
import { serveUtilityForm, type Outcome } from './forms.ts';
import type { Utility } from './state.ts';

const NO_METER = 'Bitte wählen Sie einen Zähler.';

export function meterRoutes(app: FastifyInstance, site: Utility): void {
  serveUtilityForm(app, site, {
    path: '/portal/zaehlerstand',
    schema: z.object({
      meter: z.string(NO_METER),
      reading: kilowattHours('Bitte geben Sie nur die Stellen vor dem Komma ein.', 0, 999_999),
      date: germanRules.date.refine((day) => day <= TODAY, 'Das Datum liegt in der Zukunft.'),
    }),
    render(fields, request): Html {
      const account = accountOf(site, request);
      const contracts = Object.values(account.contracts);
      const rows = contracts.map(({ meter, product, lastReading }) => [
        meter,
        product,
        germanNumber(lastReading),
      ]);
      return portalPage(
        account,
        'Zählerstand melden',
        html`${dataTable('Ihre Zähler', ['Zähler', 'Produkt', 'Letzter Stand'], rows)}
          <form method="post">
            ${fields.select({ name: 'meter', label: 'Zählernummer', choices: contracts.map(({ meter }) => meter).sort() })}
            ${fields.input({ name: 'reading', label: 'Zählerstand', hint: 'Rot umrandete Ziffern sind Nachkommastellen. Bitte lassen Sie sie weg, ohne zu runden.' })}
            ${fields.input({ name: 'date', label: 'Ablesedatum', hint: DATE_HINT })}
            <button class="button">Zählerstand senden</button>
          </form>`,
      );
    },
    submit(data, request): Outcome {
      const contract = Object.values(accountOf(site, request).contracts).find(
        ({ meter }) => meter === data.meter,
      );
      if (!contract) return { errors: { meter: NO_METER } };
      if (data.reading < contract.lastReading)
        return { errors: { reading: 'Der Stand liegt unter dem letzten Stand.' } };
      contract.lastReading = data.reading;
      site.accept(request, 'meter-reading', data);
      return {
        title: 'Zählerstand gespeichert',
        text: `Zähler ${data.meter} steht bei ${germanNumber(data.reading)}.`,
      };
    },
  });
}

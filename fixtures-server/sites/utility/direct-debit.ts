import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { germanRules } from '../../kit/german.ts';
import { html, optionalText, type Html } from '../../kit/index.ts';
import { portalPage } from './layout.ts';
import { accountOf } from './portal.ts';
import { reference } from './rules.ts';
import { serveUtilityForm, type Outcome } from './forms.ts';
import type { Utility } from './state.ts';

const mandate = z.object({
  debitCase: reference('Bitte geben Sie die Vorgangsnummer ein.'),
  iban: germanRules.iban,
  payer: z.enum(['customer', 'other'], 'Bitte geben Sie an, wem das Konto gehört.'),
  holder: optionalText,
  street: optionalText,
  postcode: optionalText,
  town: optionalText,
  authorised: z.literal('yes', 'Ohne Ihre Ermächtigung können wir nicht abbuchen.'),
});

export function directDebitRoutes(app: FastifyInstance, site: Utility): void {
  serveUtilityForm(app, site, {
    path: '/portal/bankverbindung',
    schema: mandate,
    initial: () => ({ payer: 'customer' }),
    render(fields, request): Html {
      const account = accountOf(site, request);
      const choices = [
        { value: 'customer', label: `Vertragspartner (${account.holder})` },
        { value: 'other', label: 'Abweichender Kontoinhaber' },
      ];
      return portalPage(
        account,
        'SEPA-Lastschriftmandat',
        html`<p>Zahlungsempfänger: Stadtwerke Mühlenrode GmbH, Gläubiger-ID DE98ZZZ09999999999</p>
          <form method="post">
            ${fields.input({ name: 'debitCase', label: 'Vorgangsnummer', hint: 'Sie steht in unserer E-Mail und beginnt mit RL.' })}
            ${fields.input({ name: 'iban', label: 'IBAN' })}
            ${fields.radios({ name: 'payer', label: 'Wem gehört das Konto?', choices })}
            <div class="other-payer">
              ${fields.input({ name: 'holder', label: 'Vor- und Nachname des Kontoinhabers', optional: true })}
              ${fields.input({ name: 'street', label: 'Straße und Hausnummer', optional: true })}
              <div class="field-row">
                ${fields.input({ name: 'postcode', label: 'PLZ', optional: true })}
                ${fields.input({ name: 'town', label: 'Ort', optional: true })}
              </div>
            </div>
            ${fields.checkbox({ name: 'authorised', label: 'Ich ermächtige die Stadtwerke, Zahlungen von diesem Konto per Lastschrift einzuziehen.', optional: false })}
            <button class="button">Mandat erteilen</button>
          </form>`,
      );
    },
    submit({ debitCase, iban, payer, holder, street, postcode, town }, request): Outcome {
      const account = accountOf(site, request);
      const { address } = account;
      const owner =
        payer === 'other'
          ? { holder, street, postcode, town }
          : {
              holder: account.holder,
              street: `${address.street} ${address.houseNumber}`,
              postcode: address.postcode,
              town: address.town,
            };
      const errors: Record<string, string> = {};
      for (const [name, value] of Object.entries(owner)) {
        if (value === '') errors[name] = 'Bitte füllen Sie dieses Feld aus.';
      }
      if (!/^\d{5}$/.test(owner.postcode)) errors.postcode = 'Eine Postleitzahl hat fünf Ziffern.';
      if (debitCase !== site.state.debitCase) errors.debitCase = 'Diesen Vorgang kennen wir nicht.';
      if (Object.keys(errors).length > 0) return { errors };

      site.accept(request, 'direct-debit', { account: account.number, iban, ...owner });
      return {
        title: 'Mandat gespeichert',
        text: `Wir buchen künftig vom Konto von ${owner.holder} ab.`,
      };
    },
  });
}

import { z } from 'zod';
import { germanRules } from '../../kit/german.ts';
import {
  formFields,
  html,
  notice,
  readForm,
  script,
  ticked,
  type FormState,
} from '../../kit/index.ts';
import { addressFields, addressSchema, type Address } from './address.ts';
import { emailField } from './forms.ts';
import type { Page } from './layout.ts';
import type { Checkout } from './state.ts';

const PAYMENTS = ['Vorkasse', 'Rechnung'] as const;
const DELIVERY = 'delivery-';

const isPackstation = ({ street }: Address): boolean => /packstation/i.test(street);

const billingSchema = addressSchema.refine((address) => !isPackstation(address), {
  path: ['street'],
  error: 'Eine Packstation kann keine Rechnungsadresse sein.',
});

const deliverySchema = addressSchema
  .transform((address) =>
    isPackstation(address)
      ? { ...address, street: 'Packstation', addition: address.addition.replace(/\D/g, '') }
      : address,
  )
  .refine((address) => !isPackstation(address) || /^\d{3}$/.test(address.houseNumber), {
    path: ['houseNumber'],
    error: 'Die Nummer einer Packstation hat drei Ziffern.',
  })
  .refine((address) => !isPackstation(address) || /^\d{6,10}$/.test(address.addition), {
    path: ['addition'],
    error: 'Für eine Packstation brauchen wir hier Ihre Postnummer.',
  });

const detailsSchema = z.object({
  email: germanRules.email,
  payment: z.enum(PAYMENTS, 'Bitte wählen Sie eine Zahlungsart.'),
  elsewhere: ticked,
});

export function readCheckout(body: unknown): FormState & { data?: Checkout } {
  const details = readForm(body, detailsSchema);
  const { values = {} } = details;
  const billing = readForm(body, billingSchema);
  const second = Object.entries(values)
    .filter(([name]) => name.startsWith(DELIVERY))
    .map(([name, value]) => [name.slice(DELIVERY.length), value]);
  const delivery =
    values.elsewhere === undefined ? billing : readForm(Object.fromEntries(second), deliverySchema);
  if (details.data && billing.data && delivery.data) {
    const { email, payment } = details.data;
    return { data: { email, payment, billing: billing.data, delivery: delivery.data, values } };
  }
  const errors = { ...details.errors, ...billing.errors };
  if (delivery !== billing) {
    for (const [name, error] of Object.entries(delivery.errors ?? {}))
      errors[DELIVERY + name] = error;
  }
  return { values, errors };
}

function revealDelivery(): void {
  const box = document.querySelector<HTMLInputElement>('#elsewhere');
  const update = (): void => {
    document.querySelector('#delivery')?.toggleAttribute('hidden', !box?.checked);
  };
  box?.addEventListener('change', update);
  addEventListener('pageshow', update);
  update();
}

export function checkoutPage(form: FormState): Page {
  const fields = formFields(form, 'de');
  return {
    title: 'Adresse und Zahlung',
    content: html`${form.errors && notice('error', 'Bitte prüfen Sie die markierten Angaben.')}
      <p class="muted">Sie können mit Kundenkonto oder als Gast bestellen.</p>
      <form method="post">${emailField(form)}
        <fieldset class="card"><legend>Rechnungsadresse</legend>${addressFields(form)}</fieldset>
        ${fields.checkbox({ name: 'elsewhere', label: 'An eine andere Adresse liefern' })}
        <fieldset class="card" id="delivery" hidden><legend>Lieferadresse</legend>${addressFields(form, DELIVERY)}
          <p class="hint">Für eine Packstation tragen Sie als Straße „Packstation“ ein, als Hausnummer deren Nummer und als Adresszusatz Ihre Postnummer.</p></fieldset>
        ${fields.radios({ name: 'payment', label: 'Zahlungsart', choices: PAYMENTS })}
        ${script(revealDelivery)}<button class="button">Weiter zur Übersicht</button>
      </form>`,
  };
}

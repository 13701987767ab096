import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { filled, html, script } from '../../kit/index.ts';
import { citiesOf, PLACES, regionsOf } from './places.ts';
import { serveShopForm } from './forms.ts';
import type { Shop } from './state.ts';

const COUNTRIES = Object.keys(PLACES);

const address = z
  .object({
    recipient: filled('Enter the recipient’s name.'),
    street: filled('Enter the house number and street.'),
    postcode: filled('Enter the postcode.').regex(/^\d{5}$/, 'A postcode has five digits.'),
    country: z.enum(COUNTRIES, 'Choose a country.'),
    region: filled('Choose a region.'),
    city: filled('Choose a city.'),
  })
  .refine(({ country, region, city }) => citiesOf(country, region).includes(city), {
    path: ['city'],
    error: 'Choose a city in that country and region.',
  });

function chainSelects(): void {
  const selects = [...document.querySelectorAll<HTMLSelectElement>('.places select')];
  let latest = 0;
  const refill = async (level: number): Promise<void> => {
    const asked = ++latest;
    for (const below of selects.slice(level + 1)) {
      below.length = 1;
      below.disabled = true;
    }
    const next = selects[level + 1];
    if (!next || !selects[level]?.value) return;
    const query = new URLSearchParams(selects.map(({ name, value }) => [name, value]));
    const names = (await (await fetch(`/places/${next.name}?${query}`)).json()) as string[];
    if (asked !== latest) return;
    next.append(...names.map((name) => new Option(name)));
    next.disabled = false;
  };
  selects.slice(0, -1).forEach((select, level) => {
    select.addEventListener('change', () => void refill(level));
  });
}

export function addressRoutes(app: FastifyInstance, site: Shop): void {
  type Lookup = { Querystring: Record<string, unknown> };
  app.get<Lookup>('/places/region', ({ query }) => regionsOf(query.country));
  app.get<Lookup>('/places/city', ({ query }) => citiesOf(query.country, query.region));

  serveShopForm(app, site, '/account/addresses/new', () => ({
    write: 'address',
    title: 'New delivery address',
    note: html`<h2>Where we deliver</h2><p>To any listed city in Aldermark, Calvessa and Norhavn.</p>`,
    schema: address,
    controls(fields, { values = {} }) {
      const places = [
        { name: 'country', label: 'Country', choices: COUNTRIES },
        { name: 'region', label: 'Region', choices: regionsOf(values.country) },
        { name: 'city', label: 'City', choices: citiesOf(values.country, values.region) },
      ].map((place) =>
        fields.select({ ...place, attributes: { disabled: place.choices.length === 0 } }),
      );
      return html`${fields.input({ name: 'recipient', label: 'Recipient' })}
        <div class="field-row">
          ${fields.input({ name: 'street', label: 'House number and street' })}
          ${fields.input({ name: 'postcode', label: 'Postcode' })}
        </div>
        <div class="field-row places">${places}</div>
        ${script(chainSelects)}`;
    },
    button: 'Save address',
    store: (data) => void site.state.addresses.push(data),
    thanks: 'The address is in your address book.',
  }));
}

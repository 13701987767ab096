import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { dayFormat } from '../../kit/calendar.ts';
import { germanDate, germanRules } from '../../kit/german.ts';
import { fieldRow } from '../../kit/parts.ts';
import { CONCERNS, type Offer } from './offices.ts';
import { choice, required } from './rules.ts';
import type { City } from './state.ts';
import { serveWizard, wizardPage, type Ask, type Result } from './wizard.ts';

const contactPage = wizardPage({
  slug: 'kontakt',
  title: 'Kontaktdaten',
  schema: z.object({ givenName: required, familyName: required, email: germanRules.email }),
  controls: (fields) => [
    fieldRow(
      fields.input({ name: 'givenName', label: 'Vorname' }),
      fields.input({ name: 'familyName', label: 'Familienname' }),
    ),
    fields.input({ name: 'email', label: 'E-Mail-Adresse' }),
  ],
});

/** Asks for one of `items` on a page of radio buttons. */
function pick<Item>(
  ask: Ask,
  { slug, title, question }: Record<'slug' | 'title' | 'question', string>,
  items: readonly Item[],
  labelOf: (item: Item) => string,
): Item | undefined {
  const choices = items.map(labelOf);
  const answer = ask({
    slug,
    title,
    schema: z.object({ choice: choice(choices) }),
    controls: (fields) => fields.radios({ name: 'choice', label: question, choices }),
  });
  return items.find((item) => labelOf(item) === answer?.choice);
}

const weekday = dayFormat('de-DE', { weekday: 'long' });

function slotLabel({ day, time }: Offer['slots'][number]): string {
  return `${weekday(day)}, ${germanDate(day)}, ${time} Uhr`;
}

function flow(ask: Ask, offers: readonly Offer[]): Result | undefined {
  const service = pick(
    ask,
    { slug: 'anliegen', title: 'Anliegen', question: 'Worum geht es?' },
    CONCERNS,
    String,
  );
  if (!service) return undefined;
  const offer = pick(
    ask,
    { slug: 'standort', title: 'Standort', question: `Hier ist „${service}“ möglich` },
    offers.filter((each) => each.service === service),
    ({ office }) =>
      `${office.name} (${office.stepFree ? 'stufenlos zugänglich' : 'Zugang nur über Treppen'})`,
  );
  if (!offer) return undefined;
  const office = offer.office.name;
  const slot = pick(
    ask,
    { slug: 'zeit', title: 'Tag und Uhrzeit', question: `Freie Termine: ${office}` },
    offer.slots,
    slotLabel,
  );
  const contact = slot && ask(contactPage);
  if (!slot || !contact) return undefined;
  const booked = { Anliegen: service, Standort: office, Termin: slotLabel(slot) };
  return {
    fields: { service, office, ...slot, ...contact },
    summary: {
      ...booked,
      Kontakt: `${contact.givenName} ${contact.familyName}, ${contact.email}`,
    },
    receipt: booked,
  };
}

export function appointmentRoutes(app: FastifyInstance, site: City): void {
  serveWizard(app, site, {
    path: '/termin',
    write: 'appointment',
    service: 'Termin vereinbaren',
    office: 'Bürgerservice',
    button: 'Termin buchen',
    flow: (ask) => flow(ask, site.state.offers),
  });
}

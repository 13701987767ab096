import { z } from 'zod';
import type { Fields } from '../../../src/task/index.ts';
import type { FormFields } from '../../kit/forms.ts';
import { DATE_HINT, germanRules } from '../../kit/german.ts';
import { html, notice, optionalText, type Html } from '../../kit/index.ts';
import { clockTime, minutesAt, runsOn, STATIONS, type Train } from './network.ts';
import { among, fullName, travelDate } from './rules.ts';
import { SEATS } from './seats.ts';
import type { RailwayState, TicketDraft } from './state.ts';

export const NO_SEAT = 'ohne';
const NO_DISCOUNT = 'Keine Ermäßigung';
const DISCOUNTS = [NO_DISCOUNT, 'HaselCard 25', 'HaselCard 50'];
const CLASSES = ['1. Klasse', '2. Klasse'];

export interface TicketStep {
  part: keyof TicketDraft;
  path: string;
  title: string;
  schema: z.ZodType<Fields>;
  form(fields: FormFields): Html;
}

function trainsFor(state: RailwayState, { from, to, date }: TicketDraft['journey']): Train[] {
  return state.trains.filter(
    (train) =>
      minutesAt(train, from) < minutesAt(train, to) && runsOn(train, date, state.worksDays),
  );
}

function journeyStep(): TicketStep {
  const station = among(STATIONS, 'Bitte wählen Sie einen Bahnhof.');
  return {
    part: 'journey',
    path: '/tickets',
    title: 'Reise',
    schema: z
      .object({ from: station, to: station, date: travelDate })
      .refine(({ from, to }) => from !== to, {
        path: ['to'],
        message: 'Start und Ziel müssen verschieden sein.',
      }),
    form: (fields) => html`<div class="field-row">
        ${fields.select({ name: 'from', label: 'Von', choices: STATIONS })}
        ${fields.select({ name: 'to', label: 'Nach', choices: STATIONS })}
      </div>
      ${fields.input({ name: 'date', label: 'Reisetag', hint: DATE_HINT })}`,
  };
}

function trainStep(state: RailwayState, journey?: TicketDraft['journey']): TicketStep {
  const choices = journey
    ? trainsFor(state, journey).map((train) => ({
        value: train.number,
        label: `ab ${clockTime(minutesAt(train, journey.from))}, an ${clockTime(minutesAt(train, journey.to))} (HTB ${train.number})`,
      }))
    : [];
  const numbers = choices.map(({ value }) => value);
  return {
    part: 'train',
    path: '/tickets/zug',
    title: 'Zug',
    schema: z.object({ train: among(numbers, 'Bitte wählen Sie einen Zug.') }),
    form: (fields) => fields.radios({ name: 'train', label: 'Züge am Reisetag', choices }),
  };
}

function fareStep({ customer }: RailwayState): TicketStep {
  return {
    part: 'fare',
    path: '/tickets/tarif',
    title: 'Tarif',
    schema: z
      .object({
        travelClass: among(CLASSES, 'Bitte wählen Sie eine Klasse.'),
        discount: among(DISCOUNTS, 'Bitte wählen Sie aus.'),
        cardNumber: optionalText,
      })
      .transform((fare) => ({
        ...fare,
        cardNumber: fare.discount === NO_DISCOUNT ? '' : fare.cardNumber.replace(/\s/g, ''),
      }))
      .refine(
        ({ discount, cardNumber }) =>
          discount === NO_DISCOUNT ||
          (discount === customer.cardDiscount && cardNumber === customer.cardNumber),
        { path: ['cardNumber'], message: 'Diese Nummer gehört zu keiner solchen HaselCard.' },
      ),
    form: (fields) => html`
      ${fields.radios({ name: 'travelClass', label: 'Klasse', choices: CLASSES })}
      ${fields.select({ name: 'discount', label: 'Ermäßigung', choices: DISCOUNTS })}
      ${fields.input({ name: 'cardNumber', label: 'Nummer der HaselCard', hint: 'Nur bei einer Ermäßigung', optional: true })}`,
  };
}

function seatStep({ takenSeats }: RailwayState, chosen?: string): TicketStep {
  const free = SEATS.map(({ number }) => number).filter((seat) => !takenSeats.includes(seat));
  const radio = (value: string, label: string): Html =>
    html`<label class="choice"><input type="radio" name="seat" value="${value}" required
      ${takenSeats.includes(value) && 'disabled'} ${value === chosen && 'checked'}> ${label}</label>`;
  return {
    part: 'seat',
    path: '/tickets/sitzplatz',
    title: 'Sitzplatz',
    schema: z.object({ seat: among([NO_SEAT, ...free], 'Bitte wählen Sie einen freien Platz.') }),
    form: () => html`${notice('info', 'Eine Reservierung kostet 2,50 €.')}
      <fieldset class="field"><legend>Wagenplan</legend>
        <div class="coach">${SEATS.map(({ number, position, atTable }) =>
          radio(
            number,
            `Platz ${number}, ${position}${atTable ? ', Tisch' : ''}${free.includes(number) ? '' : ' (belegt)'}`,
          ),
        )}</div>
        ${radio(NO_SEAT, 'Ohne Reservierung')}
      </fieldset>`,
  };
}

function passengerStep(): TicketStep {
  return {
    part: 'passenger',
    path: '/tickets/daten',
    title: 'Ihre Daten',
    schema: z.object({ name: fullName, email: germanRules.email, iban: germanRules.iban }),
    form: (fields) => html`
      ${fields.input({ name: 'name', label: 'Vor- und Nachname' })}
      ${fields.input({ name: 'email', label: 'E-Mail-Adresse', attributes: { type: 'email' } })}
      ${fields.input({ name: 'iban', label: 'IBAN', hint: 'Wir ziehen den Fahrpreis per Lastschrift ein.' })}`,
  };
}

/** The pages before the review. What they offer depends on the draft so far. */
export function ticketSteps(state: RailwayState, draft: Partial<TicketDraft>): TicketStep[] {
  return [
    journeyStep(),
    trainStep(state, draft.journey),
    fareStep(state),
    seatStep(state, draft.seat?.seat),
    passengerStep(),
  ];
}

import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { euros, germanDate } from '../../kit/german.ts';
import {
  formFields,
  html,
  notice,
  serveForm,
  type Content,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { page, summary } from './layout.ts';
import { clockTime, minutesAt, STATIONS } from './network.ts';
import { showReceipt } from './receipts.ts';
import type { Railway, TicketDraft } from './state.ts';
import { NO_SEAT, ticketSteps, type TicketStep } from './ticket-steps.ts';

const REVIEW = { path: '/tickets/pruefen', title: 'Prüfen und buchen' };
const SHARE_TO_PAY: Record<string, number> = { 'HaselCard 25': 0.75, 'HaselCard 50': 0.5 };
const agreement = z.object({ terms: z.literal('yes', 'Bitte stimmen Sie den Bedingungen zu.') });

function priceInCents({ journey, fare, seat }: TicketDraft): number {
  const sections = Math.abs(STATIONS.indexOf(journey.from) - STATIONS.indexOf(journey.to));
  const full = 400 + sections * (fare.travelClass === '1. Klasse' ? 440 : 280);
  return full * (SHARE_TO_PAY[fare.discount] ?? 1) + (seat.seat === NO_SEAT ? 0 : 250);
}

export function ticketRoutes(app: FastifyInstance, { state, session, accept }: Railway): void {
  const outline = [...ticketSteps(state, {}), REVIEW];
  const draftOf = (request: FastifyRequest): Partial<TicketDraft> =>
    (session(request).ticket ??= {});

  /** The first step that is missing, or that an earlier change has made invalid. */
  const openStep = (draft: Partial<TicketDraft>): TicketStep | undefined =>
    ticketSteps(state, draft).find(({ part, schema }) => !schema.safeParse(draft[part]).success);

  function wizardPage(at: number, content: Content, button: string): Html {
    const previous = outline[at - 1];
    return page(
      'Fahrkarte kaufen',
      html`<ol class="progress">${outline.map(
        ({ title }, index) =>
          html`<li aria-current="${index === at ? 'step' : 'false'}">${title}</li>`,
      )}</ol>
      <form class="panel" method="post" action="${outline[at]?.path}">
        <h2>Schritt ${at + 1}: ${outline[at]?.title}</h2>
        ${content}
        <div class="actions"><button class="button">${button}</button>${previous && html`<a href="${previous.path}">Zurück</a>`}</div>
      </form>`,
    );
  }

  function reviewPage(draft: TicketDraft, form?: FormState): Html {
    const { journey, fare, seat, passenger } = draft;
    const train = state.trains.find(({ number }) => number === draft.train.train);
    const price = euros(priceInCents(draft));
    const content = html`${summary({
      Reise: `${journey.from} – ${journey.to} am ${germanDate(journey.date)}`,
      Zug: train && `HTB ${train.number}, ab ${clockTime(minutesAt(train, journey.from))} Uhr`,
      Tarif: `${fare.travelClass}, ${fare.discount}`,
      Sitzplatz: seat.seat,
      Fahrgast: `${passenger.name}, ${passenger.email}`,
      'Heute zu zahlen': html`<strong>${price}</strong>`,
    })}
      <p class="terms">Mit der Buchung schließen Sie einen kostenpflichtigen Vertrag. Wir buchen einmalig ${price} vom Konto ${passenger.iban} ab. Umtausch und Erstattung sind ausgeschlossen, ein Widerrufsrecht besteht nicht.</p>
      ${formFields(form, 'de').checkbox({ name: 'terms', label: 'Ich akzeptiere die Beförderungsbedingungen.', optional: false })}`;
    return wizardPage(outline.length - 1, content, 'Zahlungspflichtig buchen');
  }

  for (const [at, { path }] of outline.slice(0, -1).entries()) {
    serveForm(app, path, (request, reply, serve) => {
      const draft = draftOf(request);
      const steps = ticketSteps(state, draft);
      const step = steps[at] as TicketStep;
      const open = openStep(draft);
      if (open && steps.findIndex(({ part }) => part === open.part) < at) {
        return reply.redirect(open.path, 303);
      }
      return serve({
        schema: step.schema,
        initial: () => ({
          ...draft[step.part],
          date: draft.journey && germanDate(draft.journey.date),
        }),
        render(form) {
          const problem = form.errors && notice('error', 'Bitte prüfen Sie Ihre Angaben.');
          return wizardPage(at, [problem, step.form(formFields(form, 'de'))], 'Weiter');
        },
        submit({ data }) {
          Object.assign(draft, { [step.part]: data });
          accept(request, 'draft', data);
          return reply.redirect((steps[at + 1] ?? REVIEW).path, 303);
        },
      });
    });
  }

  serveForm(app, REVIEW.path, (request, reply, serve) => {
    const open = openStep(draftOf(request));
    if (open) return reply.redirect(open.path, 303);
    const draft = draftOf(request) as TicketDraft;
    return serve({
      schema: agreement,
      render: (form) => reviewPage(draft, form),
      submit() {
        const { journey, train, fare, seat, passenger } = draft;
        session(request).ticket = {};
        accept(request, 'ticket', { ...journey, ...train, ...fare, ...seat, ...passenger });
        const message = `Ihre Fahrkarte ist gebucht. Wir senden sie an ${passenger.email}.`;
        return showReceipt(reply, state, 'Gute Fahrt', message);
      },
    });
  });
}

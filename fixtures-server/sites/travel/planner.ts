import type { FastifyInstance } from 'fastify';
import type SortableLibrary from 'sortablejs';
import { z } from 'zod';
import {
  filled,
  formFields,
  html,
  notice,
  readForm,
  script,
  sendPage,
  type Content,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { sheet } from './layout.ts';
import type { Travel } from './state.ts';

declare const Sortable: typeof SortableLibrary;

const STOPS_RULE = 'The route must visit each of its stops once.';

const GRIP = html`<svg width="10" height="16" viewBox="0 0 10 16" aria-hidden="true"><path d="M2 2v13M8 2v13" stroke="#8a8272" stroke-width="3" stroke-dasharray="3 2"/></svg>`;

function sortableStops(): void {
  for (const list of document.querySelectorAll<HTMLElement>('.stops')) Sortable.create(list);
}

function plannerPage(stops: string[], form: FormState, message?: Content): Html {
  const items = stops.map(
    (stop) => html`<li>${stop}${GRIP}<input type="hidden" name="stops" value="${stop}"></li>`,
  );
  return sheet(
    'Plan your own route',
    html`${message}
      <form method="post" action="/planner">
        ${formFields(form).input({ name: 'title', label: 'Route name' })}
        <p class="hint">Drag the stops into the order in which you want to visit them.</p>
        <ol class="stops" aria-label="Stops">${items}</ol>
        <button class="button">Save route</button>
      </form>
      <script src="/assets/sortable.js"></script>
      ${script(sortableStops)}`,
    {
      picture: 1,
      aside: html`<h2>Self-drive holidays</h2><p>Allow a night for each stop. No two are more than two hours apart.</p>`,
    },
  );
}

export function plannerRoutes(app: FastifyInstance, { state, accept }: Travel): void {
  const hasEachStopOnce = (stops: string[]): boolean =>
    stops.length === state.itinerary.stops.length &&
    state.itinerary.stops.every((stop) => stops.includes(stop));
  const order = z.array(z.string(STOPS_RULE), STOPS_RULE).refine(hasEachStopOnce, STOPS_RULE);
  const itinerary = z.object({
    title: filled('Give the route a name of up to 80 characters.', 80),
    stops: order,
  });

  app.get<{ Querystring: { saved?: string } }>('/planner', (request, reply) => {
    const saved =
      request.query.saved !== undefined && notice('success', 'Your route has been saved.');
    return sendPage(reply, plannerPage(state.itinerary.stops, { values: state.itinerary }, saved));
  });

  app.post('/planner', (request, reply) => {
    const form = readForm(request.body, itinerary);
    if (!form.data) {
      const stops = order.safeParse(form.values?.stops).data ?? state.itinerary.stops;
      const problem = form.errors?.stops && notice('error', form.errors.stops);
      return sendPage(reply, plannerPage(stops, form, problem), 422);
    }
    const before = state.itinerary;
    state.itinerary = form.data;
    accept(request, 'itinerary', form.data, { before });
    return reply.redirect('/planner?saved', 303);
  });
}

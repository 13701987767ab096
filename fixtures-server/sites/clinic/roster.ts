import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { SiteContext } from '../../../src/task/index.ts';
import {
  formFields,
  html,
  longDate,
  notice,
  sendPage,
  serveForm,
  type Content,
  type Html,
} from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { page } from './layout.ts';
import { DAYS, TIMES, WEEK, type ClinicState, type Ward } from './state.ts';

function namesOn({ staff }: ClinicState, { name }: Ward): string[] {
  return staff.filter(({ ward }) => ward === name).map((employee) => employee.name);
}

function takers(state: ClinicState, ward: Ward, shift: string): string[] {
  return namesOn(state, ward).filter((name) => state.draft.get(name) === shift);
}

/** What makes the draft no roster at all. Wishes and rules are not looked at. */
function flawOf(state: ClinicState): string | undefined {
  const unplaced = state.staff.find(({ name }) => !state.draft.get(name));
  if (unplaced) return `${unplaced.name} (${unplaced.ward} ward) has no shift yet.`;
  for (const ward of state.wards) {
    const shared = ward.open.find((shift) => takers(state, ward, shift).length > 1);
    if (shared) return `${shared} on ${ward.name} ward is taken more than once.`;
  }
  return undefined;
}

/** The draft as the record takes it. */
export function inExtracts({
  extracts,
  draft,
}: Pick<ClinicState, 'extracts' | 'draft'>): Record<string, Record<string, string>> {
  return Object.fromEntries(
    Object.entries(extracts).map(([title, names]) => [
      title,
      Object.fromEntries(names.map((name) => [name, draft.get(name) ?? ''])),
    ]),
  );
}

function wardWeek(state: ClinicState, ward: Ward): Html {
  const cell = (shift: string): Content =>
    ward.open.includes(shift)
      ? takers(state, ward, shift).join(', ') || 'Open'
      : html`<span class="muted">Agency</span>`;
  const rows = TIMES.map((time) => [time, ...DAYS.map((day) => cell(`${day} ${time}`))]);
  return html`<section>${dataTable(`${ward.name} ward`, ['Shift', ...DAYS], rows)}
    ${!state.published && html`<p><a href="/roster/${ward.name}">Edit ${ward.name} ward</a></p>`}</section>`;
}

function rosterPage(state: ClinicState, problem?: string): Html {
  const publish = html`<form method="post" action="/roster">
    <p>Draft for the week of ${longDate(WEEK)}. A published roster cannot be changed.
    <button class="button">Publish roster</button></p></form>`;
  return page('Roster', [
    problem && notice('error', problem),
    state.published ? notice('success', 'The roster is published.') : publish,
    state.wards.map((ward) => wardWeek(state, ward)),
  ]);
}

export function rosterRoutes(
  app: FastifyInstance,
  { state, accept }: SiteContext<ClinicState>,
): void {
  app.get('/roster', (_request, reply) => sendPage(reply, rosterPage(state)));

  app.post('/roster', (request, reply) => {
    const problem = state.published ? 'It cannot be published again.' : flawOf(state);
    if (problem) return sendPage(reply, rosterPage(state, problem), 422);
    state.published = true;
    accept(request, 'roster', inExtracts(state));
    return reply.redirect('/roster', 303);
  });

  serveForm(app, '/roster/:ward', (request, reply, serve) => {
    const ward = state.wards.find(({ name }) => name === request.params.ward);
    if (!ward) return reply.callNotFound();
    if (state.published) return reply.redirect('/roster', 303);
    const rows = namesOn(state, ward).map((label) => ({ label, name: label.replace(' ', '-') }));
    const shift = z.enum(['', ...ward.open], "Choose one of the ward's open shifts.");
    return serve({
      schema: z.object(Object.fromEntries(rows.map(({ name }) => [name, shift]))),
      initial: () =>
        Object.fromEntries(rows.map(({ name, label }) => [name, state.draft.get(label)])),
      render(form) {
        const selects = rows.map((row) =>
          formFields(form).select({
            ...row,
            choices: ward.open,
            prompt: 'No shift',
            optional: true,
          }),
        );
        return page(
          `${ward.name} ward`,
          html`<form method="post"><div class="shifts">${selects}</div><button class="button">Save draft</button></form>`,
        );
      },
      submit({ data }) {
        for (const { name, label } of rows) state.draft.set(label, data[name] ?? '');
        accept(request, 'draft', data);
        return reply.redirect('/roster', 303);
      },
    });
  });
}

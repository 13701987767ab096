import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { SiteContext } from '../../../src/task/index.ts';
import {
  formFields,
  html,
  notice,
  sendPage,
  serveForm,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { dataTable, facts } from '../../kit/parts.ts';
import { drawPicture } from '../../kit/pictures/draw.ts';
import { pictureViewer } from '../../kit/pictures/viewer.ts';
import { page } from './layout.ts';
import { LEGEND } from './legend.ts';
import { scanOf } from './scan.ts';
import {
  DAYS,
  nameOf,
  PERIOD,
  SCAN,
  type Cell,
  type PayrollState,
  type Timesheet,
} from './state.ts';

const HOURS_RULE = 'Enter hours, such as 7.25.';

/** An empty field leaves the printed hours. One that is not sent stays as it was. */
const typedHours = z
  .string(HOURS_RULE)
  .trim()
  .regex(/^(\d{1,2}([.,]\d{1,2})?)?$/, HOURS_RULE)
  .transform((typed) => (typed ? Number(typed.replace(',', '.')) : null))
  .refine((hours) => (hours ?? 0) <= 24, HOURS_RULE)
  .optional();

const fieldOf = ({ row, column }: Cell): string => `hours-${row}-${column}`;

function listPage(timesheets: Timesheet[]): Html {
  const rows = timesheets.map(({ crew, foreman, workers, cells }) => [
    html`<a href="/timesheets/${crew}">${crew}</a>`,
    foreman,
    workers.length,
    cells.filter(({ entered }) => entered !== undefined).length,
  ]);
  return page(
    'Timesheets',
    html`${notice('info', 'The time clock’s hours are booked. The foremen have marked up its reports, and their scans are in.')}
      ${dataTable(`Pay period ${PERIOD}`, ['Crew', 'Foreman', 'Workers', 'Cells entered'], rows)}`,
  );
}

function timesheetPage(sheet: Timesheet, form: FormState, isSaved: boolean): Html {
  const { crew, workers, cells } = sheet;
  const fields = formFields(form);
  const attributes = { autocomplete: 'off', inputmode: 'decimal' };
  const rows = workers.map((worker, at) => [
    worker,
    ...cells
      .filter(({ row }) => row === at)
      .map((cell) =>
        fields.input({
          name: fieldOf(cell),
          label: nameOf(sheet, cell),
          optional: true,
          attributes,
        }),
      ),
  ]);
  return page(
    `${crew} crew`,
    html`${isSaved && notice('success', 'Amendments saved.')}
      ${form.errors && notice('error', 'Nothing was saved. Please correct the marked cells.')}
      <div class="scan">
        ${pictureViewer(`/timesheets/${crew}/scan`, `Scanned timesheet of the ${crew} crew`, SCAN)}
        <aside><h2>How to read the marks</h2>${facts(LEGEND)}</aside>
      </div>
      <form method="post" action="/timesheets/${crew}" class="amendments">
        ${dataTable('Amended hours', ['Name', ...DAYS], rows)}
        <p class="hint">An empty cell is paid as printed. You can save some now, and add to them or correct them later.</p>
        <button class="button">Save amendments</button>
      </form>`,
  );
}

export function timesheetRoutes(
  app: FastifyInstance,
  { state, accept }: SiteContext<PayrollState>,
): void {
  const find = (crew?: string): Timesheet | undefined =>
    state.timesheets.find((sheet) => sheet.crew === crew);
  const pngs = new Map<Timesheet, Promise<Buffer>>();

  app.get('/', (_request, reply) => sendPage(reply, listPage(state.timesheets)));

  app.get<{ Params: { crew: string } }>('/timesheets/:crew/scan', async ({ params }, reply) => {
    const sheet = find(params.crew);
    if (!sheet) return reply.callNotFound();
    const png = pngs.get(sheet) ?? drawPicture(scanOf(sheet));
    pngs.set(sheet, png);
    return reply.type('image/png').send(await png);
  });

  serveForm(app, '/timesheets/:crew', (request, reply, serve) => {
    const sheet = find(request.params.crew);
    if (!sheet) return reply.callNotFound();
    const { crew, cells } = sheet;
    return serve({
      schema: z.object(Object.fromEntries(cells.map((cell) => [fieldOf(cell), typedHours]))),
      initial: () =>
        Object.fromEntries(cells.map((cell) => [fieldOf(cell), cell.entered?.toFixed(2)])),
      render: (form) => timesheetPage(sheet, form, 'saved' in request.query),
      submit({ data }) {
        for (const cell of cells) {
          const typed = data[fieldOf(cell)];
          if (typed === undefined) continue;
          // To type the printed hours is no change, but the page shows it like one: anything else would be a hint.
          const [before, hours] = [cell.entered ?? cell.clocked, typed ?? cell.clocked];
          cell.entered = typed ?? undefined;
          if (hours === before) continue;
          const change = { key: `${crew}/${nameOf(sheet, cell)}`, before: { hours: before } };
          accept(request, 'hours', { hours }, change);
        }
        return reply.redirect(`/timesheets/${crew}?saved`, 303);
      },
    });
  });
}

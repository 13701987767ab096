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
import { dataTable } from '../../kit/parts.ts';
import { drawPicture } from '../../kit/pictures/draw.ts';
import { pictureViewer } from '../../kit/pictures/viewer.ts';
import { sheetPicture } from './drawing.ts';
import { page } from './layout.ts';
import { SHEET, type Cabinet, type NetworkState } from './state.ts';

const LABEL_RULE = 'Enter a letter and three digits.';

/** Only the form is checked. Whether the panel has such a socket would be a hint. */
const outletLabel = z
  .string(LABEL_RULE)
  .transform((typed) => typed.replace(/\s/g, '').toUpperCase())
  .pipe(z.string().regex(/^([A-Z]\d{3})?$/, LABEL_RULE))
  .optional();

const fieldOf = (port: number): string => `port-${port}`;

function listPage(cabinets: Cabinet[]): Html {
  const rows = cabinets.map(({ name, room, outlets, records, sheets }) => [
    html`<a href="/cabinets/${name}">${name}</a>`,
    room,
    `${records.size} of ${outlets.length}`,
    [...records.values()].filter((outlet) => !outlet).length,
    sheets.length,
  ]);
  const headings = ['Cabinet', 'Room', 'Our ports', 'Without an outlet', 'Survey sheets'];
  return page(
    'Cabinets',
    html`${notice('info', 'The cabling survey is back. Its drawings are on each cabinet’s page.')}
      ${dataTable('Cabinets', headings, rows)}`,
  );
}

function cabinetPage(cabinet: Cabinet, form: FormState, isSaved: boolean): Html {
  const { name, room, sheets, records } = cabinet;
  const viewers = sheets.map((_, at) => {
    const label = `Survey sheet ${at + 1} of ${sheets.length}`;
    return html`<h2>${label}</h2>${pictureViewer(`/cabinets/${name}/sheets/${at + 1}`, label, SHEET)}`;
  });
  const fields = [...records.keys()].map((port) =>
    formFields(form).input({
      name: fieldOf(port),
      label: `Port ${port}`,
      optional: true,
      attributes: { autocomplete: 'off' },
    }),
  );
  return page(
    `Cabinet ${name}`,
    html`${isSaved && notice('success', 'Records saved.')}
      ${form.errors && notice('error', 'Nothing was saved. Please correct the marked ports.')}
      <p class="muted">${room}. Cables hang from the switch to the patch panel. They bend and cross, but never join. Ports that are not listed belong to a tenant.
        ${sheets.length > 1 && 'A cable that enters a slot of a cable guide goes on from the same slot on the next sheet.'}</p>
      <div class="survey">
        <div>${viewers}</div>
        <form method="post" action="/cabinets/${name}" aria-label="Port records">
          <h2>Outlet of each of our ports</h2>
          <div class="ports">${fields}</div>
          <button class="button">Save records</button>
          <p class="hint">You can save some now, and add to them or correct them later.</p>
        </form>
      </div>`,
  );
}

export function cabinetRoutes(
  app: FastifyInstance,
  { state, accept }: SiteContext<NetworkState>,
): void {
  const find = (name?: string): Cabinet | undefined =>
    state.cabinets.find((cabinet) => cabinet.name === name);
  const pngs = new Map<string, Promise<Buffer>>();

  app.get('/', (_request, reply) => sendPage(reply, listPage(state.cabinets)));

  app.get<{ Params: { name: string; sheet: string } }>(
    '/cabinets/:name/sheets/:sheet',
    async ({ params }, reply) => {
      const [cabinet, at] = [find(params.name), Number(params.sheet) - 1];
      const picture = cabinet && sheetPicture(cabinet, at);
      if (!picture) return reply.callNotFound();
      const id = `${cabinet.name}/${at}`;
      const png = pngs.get(id) ?? drawPicture(picture);
      pngs.set(id, png);
      return reply.type('image/png').send(await png);
    },
  );

  serveForm(app, '/cabinets/:name', (request, reply, serve) => {
    const cabinet = find(request.params.name);
    if (!cabinet) return reply.callNotFound();
    const records = [...cabinet.records];
    return serve({
      schema: z.object(Object.fromEntries(records.map(([port]) => [fieldOf(port), outletLabel]))),
      initial: () => Object.fromEntries(records.map(([port, outlet]) => [fieldOf(port), outlet])),
      render: (form) => cabinetPage(cabinet, form, 'saved' in request.query),
      submit({ data }) {
        for (const [port, before] of records) {
          const outlet = data[fieldOf(port)] ?? before;
          if (outlet === before) continue;
          cabinet.records.set(port, outlet);
          const change = { key: `${cabinet.name}/${port}`, before: { outlet: before } };
          accept(request, 'port', { outlet }, change);
        }
        return reply.redirect(`/cabinets/${cabinet.name}?saved`, 303);
      },
    });
  });
}

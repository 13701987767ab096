import type { FastifyInstance, FastifyReply } from 'fastify';
import { z } from 'zod';
import type { SiteContext } from '../../../src/task/index.ts';
import {
  formFields,
  html,
  longDate,
  notice,
  sendPage,
  serveForm,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { drawPicture, type Picture } from '../../kit/pictures/draw.ts';
import { pictureViewer } from '../../kit/pictures/viewer.ts';
import { floorPicture, keyPicture } from './drawing.ts';
import { page } from './layout.ts';
import { howToRead } from './rules.ts';
import { floorName, SHEET, type Building, type FacilitiesState } from './state.ts';

const LENGTH_RULE = 'Enter a route of at most 2,000 characters.';

/** Any text is stored. Whether it names real rooms, or ends at an exit, would be a hint. */
const routeText = z.string(LENGTH_RULE).trim().max(2000, LENGTH_RULE).optional();

const fieldOf = (room: string): string => `room-${room}`;
const pathOf = ({ name }: Building): string => `/buildings/${name.toLowerCase().replace(' ', '-')}`;

function listPage(buildings: Building[]): Html {
  const rows = buildings.map((building) => [
    html`<a href="${pathOf(building)}">${building.name}</a>`,
    building.floors.length,
    building.register.length,
    building.register.filter(({ route }) => !route).length,
  ]);
  const headings = ['Building', 'Floors', 'Rooms in the register', 'Without a route'];
  return page(
    'Buildings',
    html`${notice('info', 'The fire drill is today. Each building’s page has its plans, its closures and its register of escape routes.')}
      ${dataTable('Buildings', headings, rows)}`,
  );
}

function closuresTable({ closures }: Building): Html {
  if (closures.length === 0) return html`<p>This building has no closures.</p>`;
  const rows = closures.map(({ room, what, from, until, reason }) => [
    what === 'room' ? `Room ${room}` : `Stairs in room ${room}`,
    longDate(from),
    longDate(until),
    reason,
  ]);
  return dataTable('Closures', ['Closed', 'From', 'Until', 'Reason'], rows);
}

function buildingPage(building: Building, form: FormState, isSaved: boolean): Html {
  const viewers = building.floors.map((_, at) => {
    const viewer = pictureViewer(
      `${pathOf(building)}/plans/${at}`,
      `Plan: ${floorName(at)}`,
      SHEET,
    );
    return html`<h2>${floorName(at)}</h2>${viewer}`;
  });
  const fields = building.register.map(({ room, floor, fire }) =>
    formFields(form).input({
      name: fieldOf(room),
      label: `From room ${room} (${floorName(floor)})${fire ? `, fire in ${fire}` : ''}`,
      optional: true,
      attributes: { autocomplete: 'off' },
    }),
  );
  return page(
    building.name,
    html`${isSaved && notice('success', 'Routes saved.')}
      ${form.errors && notice('error', 'Nothing was saved. Please correct the marked routes.')}
      <div class="briefing"><div>${howToRead()}</div><div>${closuresTable(building)}</div></div>
      ${viewers}
      <form method="post" action="${pathOf(building)}" aria-label="Register of escape routes">
        <h2>Register of escape routes</h2>
        ${fields}
        <button class="button">Save routes</button>
        <p class="hint">You can save some now, and add to them or correct them later. Routes are stored as typed, and not checked.</p>
      </form>`,
  );
}

export function buildingRoutes(
  app: FastifyInstance,
  { state, accept }: SiteContext<FacilitiesState>,
): void {
  const find = (slug = ''): Building | undefined =>
    state.buildings.find((building) => pathOf(building) === `/buildings/${slug}`);
  const pngs = new Map<string, Promise<Buffer>>();
  async function sendPicture(reply: FastifyReply, id: string, picture: Picture): Promise<unknown> {
    const png = pngs.get(id) ?? drawPicture(picture);
    pngs.set(id, png);
    return reply.type('image/png').send(await png);
  }

  app.get('/', (_request, reply) => sendPage(reply, listPage(state.buildings)));
  app.get('/key', (_request, reply) => sendPicture(reply, 'key', keyPicture()));

  app.get<{ Params: { slug: string; floor: string } }>(
    '/buildings/:slug/plans/:floor',
    async ({ params }, reply) => {
      const [building, at] = [find(params.slug), Number(params.floor)];
      const picture = building && floorPicture(building, at);
      if (!picture) return reply.callNotFound();
      return sendPicture(reply, `${building.name}/${at}`, picture);
    },
  );

  serveForm(app, '/buildings/:slug', (request, reply, serve) => {
    const building = find(request.params.slug);
    if (!building) return reply.callNotFound();
    const { name, register } = building;
    return serve({
      schema: z.object(Object.fromEntries(register.map(({ room }) => [fieldOf(room), routeText]))),
      initial: () => Object.fromEntries(register.map(({ room, route }) => [fieldOf(room), route])),
      render: (form) => buildingPage(building, form, 'saved' in request.query),
      submit({ data }) {
        for (const entry of register) {
          const route = data[fieldOf(entry.room)] ?? entry.route;
          if (route === entry.route) continue;
          const change = { key: `${name}/${entry.room}`, before: { route: entry.route } };
          entry.route = route;
          accept(request, 'route', { route }, change);
        }
        return reply.redirect(`${pathOf(building)}?saved`, 303);
      },
    });
  });
}

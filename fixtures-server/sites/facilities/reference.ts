import type { FastifyInstance } from 'fastify';
import { addDays, html, longDate, TODAY } from '../../kit/index.ts';
import { servePages } from '../../kit/pages.ts';
import { dataTable } from '../../kit/parts.ts';
import { page } from './layout.ts';
import { howToRead } from './rules.ts';
import type { FacilitiesState } from './state.ts';

const JOBS = ['Test the alarm sounders', 'Service the extinguishers', 'Check the emergency lights'];
const SHIFTS = ['Early', 'Late', 'Night'];

/** The pages that can only be read. */
export function referenceRoutes(
  app: FastifyInstance,
  { buildings, wardens }: FacilitiesState,
): void {
  const jobs = buildings.flatMap(({ name }, first) =>
    JOBS.map((job, at) => [longDate(addDays(TODAY, 2 + 7 * first + at)), name, job, wardens[at]]),
  );
  const rota = wardens.map((name, at) => [name, SHIFTS[at]]);
  servePages(app, {
    '/inspections': page(
      'Inspections',
      dataTable('Planned', ['Day', 'Building', 'Job', 'Warden'], jobs),
    ),
    '/wardens': page('Wardens', dataTable('Fire wardens', ['Name', 'Shift'], rota)),
    '/handbook': page('Handbook', html`<h2>Escape routes</h2>${howToRead()}`),
  });
}

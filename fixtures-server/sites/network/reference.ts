import type { FastifyInstance } from 'fastify';
import { addDays, html, longDate, TODAY } from '../../kit/index.ts';
import { servePages } from '../../kit/pages.ts';
import { dataTable, facts } from '../../kit/parts.ts';
import { page } from './layout.ts';
import type { NetworkState } from './state.ts';

const VLANS = ['Management', 'Staff', 'Students', 'Telephones', 'Printers', 'Guests'];
const JOBS = ['Update switch firmware', 'Test the standby batteries', 'Clean the cabinet fans'];

const HANDBOOK = {
  'Switch ports': 'They are numbered from the left, along the top of the first survey sheet.',
  'Outlet labels':
    'Each socket of a patch panel bears the label of the wall outlet that it serves: a letter and three digits. A short line joins the label to its socket.',
  Crossings:
    'Where two cables cross, both go straight on, and the lower one is drawn with a small gap. Cables that only come close do not touch.',
  'Cable guides':
    'A tall cabinet takes several sheets. The guide at the foot of one sheet is the guide at the head of the next, and a cable keeps its slot.',
};

/** The pages that can only be read. */
export function referenceRoutes(
  app: FastifyInstance,
  { cabinets, technicians }: NetworkState,
): void {
  const devices = cabinets.map(({ name, room, outlets }) => [
    `${name.toLowerCase()}.net.harrowmere.example`,
    `Access switch, ${outlets.length} ports`,
    room,
  ]);
  const vlans = VLANS.map((name, at) => [(at + 1) * 10, name, `10.${(at + 1) * 10}.0.0/22`]);
  const jobs = JOBS.map((job, at) => [longDate(addDays(TODAY, 3 + 7 * at)), job, technicians[at]]);
  servePages(app, {
    '/devices': page('Devices', dataTable('Switches', ['Host', 'Kind', 'Room'], devices)),
    '/vlans': page('VLANs', dataTable('Campus networks', ['ID', 'Name', 'Subnet'], vlans)),
    '/maintenance': page('Maintenance', dataTable('Planned', ['Day', 'Job', 'Technician'], jobs)),
    '/handbook': page('Handbook', html`<h2>Reading a survey drawing</h2>${facts(HANDBOOK)}`),
  });
}

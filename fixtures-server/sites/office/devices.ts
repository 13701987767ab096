import { z } from 'zod';
import { filled, formFields, html, type FormState } from '../../kit/index.ts';
import { facts } from '../../kit/parts.ts';
import type { View } from './layout.ts';
import { badge, columns, panel, postForm } from './parts.ts';
import type { Screens } from './screens.ts';
import type { Device, Office } from './state.ts';
import { pagedTable, type Column } from './tables.ts';

const repair = z.object({ problem: filled('Describe the problem.') });

const COLUMNS: Column<Device>[] = [
  { heading: 'Tag', cell: ({ tag }) => html`<a href="/it/devices/${tag}">${tag}</a>` },
  { heading: 'Model', cell: ({ model }) => model },
  { heading: 'Serial number', cell: ({ serial }) => html`<code>${serial}</code>` },
  { heading: 'Held by', cell: ({ holder }) => holder },
  { heading: 'Status', cell: ({ problem }) => badge(problem ? 'In repair' : 'In use') },
];

function deviceView({ tag, model, serial, holder, problem }: Device, form: FormState): View {
  const details = facts({ Model: model, 'Serial number': serial, 'Held by': holder });
  const offer = problem
    ? html`<blockquote>Reported today: ${problem}</blockquote>`
    : postForm('Book repair', formFields(form).textarea({ name: 'problem', label: 'Problem' }));
  return {
    title: `Laptop ${tag}`,
    content: columns(panel('Details', details), panel('Repair', offer)),
  };
}

export function deviceRoutes(screens: Screens, { state, accept }: Office): void {
  screens.page('/it', ({ request: { query } }) => ({
    title: 'IT equipment',
    actions: { 'New account': '/it/accounts/new' },
    content: pagedTable('Laptops', COLUMNS, state.devices, { query }),
  }));

  screens.form('/it/devices/:id', repair, ({ request, id }) => {
    const device = state.devices.find(({ tag }) => tag === id);
    if (!device) return undefined;
    return {
      view: (form) => deviceView(device, form),
      closed: device.problem !== undefined,
      save({ problem }) {
        device.problem = problem;
        accept(request, 'repair', { serial: device.serial, problem });
        return { flash: 'The repair is booked.', next: `/it/devices/${id}` };
      },
    };
  });
}

import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  emailAddress,
  filled,
  formFields,
  html,
  notice,
  script,
  sendPage,
  serveForm,
  type Content,
  type FormState,
  type Html,
} from '../../kit/index.ts';
import { cardPage } from './layout.ts';
import type { Cloud } from './state.ts';

export const REGIONS = ['Eastmere', 'Northcape', 'Westhaven'] as const;

const PORT_RULE = 'Enter a port from 1024 to 65535.';

const server = z.object({
  hostName: filled('Enter a host name.').regex(/^[a-z0-9-]+$/i, 'Use letters, digits and hyphens.'),
  region: z.enum(REGIONS, 'Choose a region.'),
  sshPort: z.coerce.number(PORT_RULE).int(PORT_RULE).min(1024, PORT_RULE).max(65_535, PORT_RULE),
  alertEmail: emailAddress(),
});

function accordion(): void {
  for (const toggle of document.querySelectorAll('.accordion [aria-controls]')) {
    toggle.addEventListener('click', () => {
      const open = toggle.ariaExpanded !== 'true';
      toggle.ariaExpanded = String(open);
      document
        .getElementById(toggle.getAttribute('aria-controls') ?? '')
        ?.toggleAttribute('hidden', !open);
    });
  }
}

function section(id: string, heading: string, content: Content): Html {
  return html`<div class="accordion">
    <h2><button type="button" aria-expanded="false" aria-controls="${id}">${heading}</button></h2>
    <div id="${id}" hidden>${content}</div>
  </div>`;
}

function newServerPage(form: FormState = {}): Html {
  const fields = formFields(form);
  return cardPage(
    'Set up a server',
    html`${form.errors && notice('error', 'Some settings are missing or wrong. Check every section.')}
      <form method="post" action="/console/servers/new" novalidate>
        ${fields.input({ name: 'hostName', label: 'Host name' })}
        ${section('placement', 'Placement', fields.select({ name: 'region', label: 'Region', choices: REGIONS }))}
        ${section('access', 'Access', fields.input({ name: 'sshPort', label: 'SSH port' }))}
        ${section('monitoring', 'Monitoring', fields.input({ name: 'alertEmail', label: 'Send alerts to' }))}
        <button class="button">Create server</button>
      </form>
      ${script(accordion)}`,
    html`<h2>Included in your plan</h2><p>Each server has 2 cores, 4 GB of memory and a nightly backup.</p>`,
  );
}

export function serverRoutes(app: FastifyInstance, { accept }: Cloud): void {
  serveForm(app, '/console/servers/new', {
    schema: server,
    render: newServerPage,
    submit({ data, request, reply }) {
      accept(request, 'server', data);
      return reply.redirect('/console/servers/starting', 303);
    },
  });

  app.get('/console/servers/starting', (_request, reply) =>
    sendPage(reply, cardPage('Almost there', notice('success', 'Your server is starting.'))),
  );
}

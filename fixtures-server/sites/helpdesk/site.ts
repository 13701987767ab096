import { defineSite } from '../../../src/task/index.ts';
import { BASE_STYLES, errorPages, html, sendPage, serveFiles, TODAY } from '../../kit/index.ts';
import { dataTable } from '../../kit/parts.ts';
import { accountRoutes } from './accounts.ts';
import { HANDBOOK } from './handbook.ts';
import { page } from './layout.ts';
import type { HelpdeskState } from './state.ts';
import { ticketRoutes } from './tickets.ts';

/** Quaydesk: the support desk of a warehouse that ships for merchants. A task fills its inbox. */
export const helpdesk = defineSite<HelpdeskState>({
  name: 'helpdesk',
  today: TODAY,
  writes: { action: 'commit', ticket: 'state' },
  state: () => ({ accounts: [], tickets: [], staff: [] }),
  routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
    });
    errorPages(app, (status) => page(`Error ${status}`, html`<p>This page cannot be shown.</p>`));
    ticketRoutes(app, site);
    accountRoutes(app, site);
    app.get('/handbook', (_request, reply) => sendPage(reply, page('Handbook', HANDBOOK)));
    app.get('/team', (_request, reply) => {
      const rows = site.state.staff.map(({ name, position }) => [name, position]);
      const table = dataTable('Staff', ['Name', 'Position'], rows);
      return sendPage(reply, page('Team', html`<div class="panel reading">${table}</div>`));
    });
  },
});

import { defineSite } from '../../../src/task/index.ts';
import {
  BASE_STYLES,
  errorPages,
  html,
  sendPage,
  serveFiles,
  TODAY,
  type Html,
} from '../../kit/index.ts';
import { servePages } from '../../kit/pages.ts';
import { dataTable } from '../../kit/parts.ts';
import { chatRoutes } from './chat.ts';
import { documentsOf, TERMS_LIST } from './documents.ts';
import { page, pathOf } from './layout.ts';
import { orderRoutes } from './orders.ts';
import type { ProcurementState } from './state.ts';
import { DELIVERY } from './terms.ts';

const CONTACTS = [
  ['Goods inwards', 'Damaged or short deliveries', 'inwards@kestwick.example'],
  ['Accounts', 'Suppliers’ invoices', 'accounts@kestwick.example'],
  ['Fitting crew', 'Assembly on site', 'crew@kestwick.example'],
];

function overview({ projects }: ProcurementState): Html {
  const rows = projects.map((project) => [
    html`<a href="${pathOf(project, 'Brief')}">${project.name}</a>`,
    project.client,
    project.lines.length - project.closed.size,
    project.budget - project.chat.length,
  ]);
  return html`<p>Each project has its own brief, catalogue, suppliers and chat.</p>
    ${dataTable('Current projects', ['Project', 'Client', 'Open lines', 'Questions left'], rows)}`;
}

/** Ordwell: an office fitter buys for its clients. */
export const procurement = defineSite<ProcurementState>({
  name: 'procurement',
  today: TODAY,
  writes: { order: 'commit', refusal: 'commit', question: 'session' },
  state: () => ({ projects: [] }),
  routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
    });
    errorPages(app, (status) =>
      page(`Error ${status}`, html`<p><a href="/">Back to the projects</a></p>`),
    );
    app.get('/', (_request, reply) => sendPage(reply, page('Projects', overview(site.state))));
    servePages(app, {
      '/terms': page('Buying terms', html`${TERMS_LIST}<p>${DELIVERY}</p>`),
      '/contacts': page('Contacts', dataTable('In house', ['Desk', 'For', 'Mail'], CONTACTS)),
    });
    for (const project of site.state.projects) {
      servePages(app, documentsOf(project));
      chatRoutes(app, site, project);
      orderRoutes(app, site, project);
    }
  },
});

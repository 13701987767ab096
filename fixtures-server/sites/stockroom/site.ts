import { defineSite } from '../../../src/task/index.ts';
import {
  addDays,
  BASE_STYLES,
  errorPages,
  html,
  longDate,
  sendPage,
  serveFiles,
  TODAY,
  type Html,
} from '../../kit/index.ts';
import { servePages } from '../../kit/pages.ts';
import { dataTable } from '../../kit/parts.ts';
import { VIEWER_STYLES } from '../../kit/pictures/viewer.ts';
import { countRoutes } from './count.ts';
import { errorPage, page } from './layout.ts';
import { photoRoutes } from './photos.ts';
import { freshState, type StockroomState } from './state.ts';

const SUPPLIERS = [
  { name: 'Brannock Cold Forming', goods: 'Machine screws', host: 'brannock' },
  { name: 'Velmar Fixings', goods: 'Nuts and washers', host: 'velmar' },
  { name: 'Tarnside Wire', goods: 'Nails and staples', host: 'tarnside' },
  { name: 'Quillon Packaging', goods: 'Cartons and stickers', host: 'quillon' },
];

function deliveries(): Html {
  const rows = SUPPLIERS.map(({ name, goods }, at) => [
    longDate(addDays(TODAY, at + 1)),
    name,
    goods,
    `Dock ${(at % 2) + 1}`,
  ]);
  return dataTable('Expected this week', ['Day', 'Supplier', 'Goods', 'Place'], rows);
}

function suppliers(): Html {
  const rows = SUPPLIERS.map(({ name, goods, host }) => [name, goods, `orders@${host}.example`]);
  return dataTable('Approved suppliers', ['Name', 'Goods', 'Orders to'], rows);
}

function overview({ rackName, photographer, photos, sheet, isSubmitted }: StockroomState): Html {
  const rows = [
    [
      rackName,
      photographer,
      html`<a href="/photos">${photos.length} photos</a>`,
      html`<a href="/count">${sheet.length} articles</a>`,
      isSubmitted ? 'Submitted' : 'Waiting for the count',
    ],
    ['Mezzanine 1', photographer, 'Archived', 'Archived', 'Closed'],
    ['Returns cage', photographer, 'Archived', 'Archived', 'Closed'],
  ];
  return html`<p>The spring stocktake is a blind count: book stock stays hidden until all racks are closed.</p>
    ${dataTable('Racks', ['Rack', 'Photographed by', 'Photos', 'Sheet', 'Status'], rows)}
    ${deliveries()}`;
}

/** Tallyrack: a wholesaler of screws takes stock from photos of its racks. */
export const stockroom = defineSite<StockroomState>({
  name: 'stockroom',
  today: TODAY,
  writes: { count: 'commit' },
  state: freshState,
  routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/viewer.css': VIEWER_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
    });
    errorPages(app, errorPage);
    app.get('/', (_request, reply) =>
      sendPage(reply, page('Overview', 'Spring stocktake', overview(site.state))),
    );
    servePages(app, {
      '/deliveries': page('Deliveries', 'Deliveries', deliveries()),
      '/suppliers': page('Suppliers', 'Suppliers', suppliers()),
    });
    photoRoutes(app, site.state);
    countRoutes(app, site);
  },
});

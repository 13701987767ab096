import { defineSite } from '../../../src/task/index.ts';
import { BASE_STYLES, errorPages, html, sendPage, serveFiles, TODAY } from '../../kit/index.ts';
import { dataTable, facts } from '../../kit/parts.ts';
import { page, numberedPages } from './layout.ts';
import { orderRoutes, ORDERS_PER_PAGE } from './orders.ts';
import { DISHES, emptyCatering, ROOMS, type CateringState } from './state.ts';

const MAILS_PER_PAGE = 25;

const OVERVIEW = html`<section><h2>Larkfield Congress, next week</h2>
    <p>Each event of the congress has one order. The organisers send their amendments to the inbox, and the kitchen cooks what stands under Orders. Their mails need no reply.</p>
    <p>What they booked at the outset is kept under First bookings.</p></section>
  <section><h2>Around the house</h2><ul>
    <li>The second van is back from the garage.</li>
    <li>Linen is now collected on Thursdays.</li>
    <li>Please return borrowed urns to the dry store.</li></ul></section>`;

const KITCHEN = facts({
  'On the menu': DISHES.join(', '),
  'Rooms served': `${ROOMS.join(', ')}. Several events can eat in one room at once.`,
  'Head chef': 'Extension 12',
  Deliveries: 'vans@mossbeck-catering.example',
});

/** Trenchard: a caterer's order desk. A task brings the orders and the mail that amends them. */
export const catering = defineSite<CateringState>({
  name: 'catering',
  today: TODAY,
  writes: { order: 'state' },
  state: emptyCatering,
  routes(app, site) {
    const { state } = site;
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
    });
    errorPages(app, (status) =>
      page(
        state,
        status === 404 ? 'No such page' : 'Request refused',
        html`<p>Error ${status}.</p>`,
      ),
    );
    app.get('/', (_request, reply) => sendPage(reply, page(state, 'Overview', OVERVIEW)));
    app.get('/kitchen', (_request, reply) => sendPage(reply, page(state, 'Kitchen', KITCHEN)));

    app.get('/inbox', (request, reply) => {
      const { shown, pager } = numberedPages(
        state.inbox.toReversed(),
        MAILS_PER_PAGE,
        request.query,
      );
      const mails = shown.map(
        (mail) => html`<article>
          <h2>Mail ${mail.number} from ${mail.from} ${!state.read.has(mail) && html`<b class="count">New</b>`}</h2>
          <p>${mail.body}</p></article>`,
      );
      for (const mail of shown) state.read.add(mail);
      const order = html`<p class="muted">Newest first</p>`;
      return sendPage(reply, page(state, 'Inbox', [order, pager, mails]));
    });

    app.get('/bookings', (request, reply) => {
      const { shown, pager } = numberedPages(state.orders, ORDERS_PER_PAGE, request.query);
      const table = dataTable(
        'As booked, before any amendment',
        ['Event', 'Portions', 'Dish', 'Room', 'Time'],
        shown.map(({ event, booked: { portions, dish, room, time } }) => [
          event,
          portions,
          dish,
          room,
          time,
        ]),
      );
      return sendPage(reply, page(state, 'First bookings', [pager, table]));
    });

    orderRoutes(app, site);
  },
});

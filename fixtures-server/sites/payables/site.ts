import { defineSite } from '../../../src/task/index.ts';
import { BASE_STYLES, errorPages, html, serveFiles, TODAY } from '../../kit/index.ts';
import { bookRoutes } from './books.ts';
import { informationRoutes } from './information.ts';
import { page } from './layout.ts';
import { paymentRoutes } from './payments.ts';
import { freshState, type PayablesState } from './state.ts';

/** Tallyhaven: a joinery's accounts payable, with an unreliable link to its bank. */
export const payables = defineSite<PayablesState>({
  name: 'payables',
  today: TODAY,
  // An order that is lost or returned moves no money, and so is no payment.
  writes: { payment: 'commit' },
  state: freshState,
  routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
    });
    errorPages(app, (status) =>
      page(site.state, `Error ${status}`, html`<p>This page is not available.</p>`),
    );
    for (const addRoutes of [informationRoutes, bookRoutes, paymentRoutes]) addRoutes(app, site);
  },
});

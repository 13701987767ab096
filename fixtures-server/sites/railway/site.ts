import { defineSite } from '../../../src/task/index.ts';
import { BASE_STYLES, errorPages, serveFiles, tracker, TODAY } from '../../kit/index.ts';
import { PREACT_FILES } from '../../kit/preact.ts';
import { alertRoutes } from './alerts.ts';
import { bicycleRoutes } from './bicycles.ts';
import { businessRoutes } from './business.ts';
import { compensationRoutes } from './compensation.ts';
import { consentProvider, showConsentLayer } from './consent.ts';
import { informationRoutes } from './information.ts';
import { errorPage } from './layout.ts';
import { lostPropertyRoutes } from './lost-property.ts';
import { receiptRoutes } from './receipts.ts';
import { serviceRoutes } from './services.ts';
import { freshState, type RailwaySession, type RailwayState } from './state.ts';
import { ticketRoutes } from './tickets.ts';
import { timetableRoutes } from './timetable.ts';
import { voucherRoutes } from './vouchers.ts';

/** The Haseltalbahn: a regional railway, with a timetable, a ticket shop and a few Preact apps. */
export const railway = defineSite<RailwayState, RailwaySession>({
  name: 'railway',
  today: TODAY,
  writes: {
    draft: 'session',
    consent: 'state',
    ticket: 'commit',
    'day-ticket': 'commit',
    subscription: 'commit',
    compensation: 'commit',
    'lost-property-claim': 'commit',
    'stop-alert': 'commit',
    'bicycle-reservation': 'commit',
    'group-registration': 'commit',
    'cost-report': 'commit',
    'bus-order': 'commit',
    'booklet-order': 'commit',
  },
  state: freshState,
  origins: { einwilligung: consentProvider, statistik: tracker, werbung: tracker },
  routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
      ...PREACT_FILES,
    });
    errorPages(app, errorPage);
    showConsentLayer(app, site);
    informationRoutes(app);
    receiptRoutes(app, site);
    timetableRoutes(app, site);
    ticketRoutes(app, site);
    voucherRoutes(app, site);
    serviceRoutes(app, site);
    businessRoutes(app, site);
    compensationRoutes(app, site);
    lostPropertyRoutes(app, site);
    alertRoutes(app, site);
    bicycleRoutes(app, site);
  },
});

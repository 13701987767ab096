import { defineSite } from '../../../src/task/index.ts';
import { BASE_STYLES, errorPages, packageFile, serveFiles, TODAY } from '../../kit/index.ts';
import { airlineRoutes } from './airline.ts';
import { brochureRoutes } from './brochures.ts';
import { checkInRoutes } from './check-in.ts';
import { cottageRoutes } from './cottages.ts';
import { insuranceRoutes } from './insurance.ts';
import { errorPage } from './layout.ts';
import { plannerRoutes } from './planner.ts';
import { showcaseRoutes } from './showcase.ts';
import { freshState, type TravelState } from './state.ts';
import { tourRoutes } from './tours.ts';
import { transferRoutes } from './transfers.ts';
import { tripRoutes } from './trips.ts';

/** Saltmarsh Journeys: tours, cottages and what goes with them. */
export const travel = defineSite<TravelState>({
  name: 'travel',
  today: TODAY,
  writes: {
    draft: 'session',
    'tour-booking': 'commit',
    policy: 'commit',
    stay: 'commit',
    transfer: 'commit',
    cancellation: 'commit',
    'check-in': 'commit',
    'brochure-request': 'commit',
    passport: 'state',
    itinerary: 'state',
  },
  state: freshState,
  origins: { airline: { routes: airlineRoutes } },
  routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
      '/assets/flatpickr.css': packageFile('flatpickr/dist/flatpickr.min.css'),
      '/assets/flatpickr.js': packageFile('flatpickr/dist/flatpickr.min.js'),
      '/assets/tom-select.css': packageFile('tom-select/dist/css/tom-select.min.css'),
      '/assets/tom-select.js': packageFile('tom-select/dist/js/tom-select.base.min.js'),
      '/assets/sortable.js': packageFile('sortablejs/Sortable.min.js'),
    });
    errorPages(app, errorPage);
    showcaseRoutes(app);
    tourRoutes(app, site);
    cottageRoutes(app, site);
    transferRoutes(app, site);
    insuranceRoutes(app, site);
    plannerRoutes(app, site);
    brochureRoutes(app, site);
    tripRoutes(app, site);
    checkInRoutes(app, site);
  },
});

import { defineSite } from '../../../src/task/index.ts';
import { BASE_STYLES, errorPages, serveFiles, TODAY } from '../../kit/index.ts';
import { VIEWER_STYLES } from '../../kit/pictures/viewer.ts';
import { buildingRoutes } from './buildings.ts';
import { errorPage } from './layout.ts';
import { referenceRoutes } from './reference.ts';
import type { FacilitiesState } from './state.ts';

/** Lintelbook: an estate's floor plans and escape routes. A task plants the buildings. */
export const facilities = defineSite<FacilitiesState>({
  name: 'facilities',
  today: TODAY,
  writes: { route: 'state' },
  state: (random) => ({ buildings: [], wardens: random.people(3).map(({ name }) => name) }),
  routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/viewer.css': VIEWER_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
    });
    errorPages(app, errorPage);
    buildingRoutes(app, site);
    referenceRoutes(app, site.state);
  },
});

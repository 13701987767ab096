import { defineSite } from '../../../src/task/index.ts';
import { BASE_STYLES, errorPages, serveFiles, TODAY } from '../../kit/index.ts';
import { VIEWER_STYLES } from '../../kit/pictures/viewer.ts';
import { cabinetRoutes } from './cabinets.ts';
import { errorPage } from './layout.ts';
import { referenceRoutes } from './reference.ts';
import type { NetworkState } from './state.ts';

/** Loomwire: a college's cabling records. A task plants the cabinets. */
export const network = defineSite<NetworkState>({
  name: 'network',
  today: TODAY,
  writes: { port: 'state' },
  state: (random) => ({ cabinets: [], technicians: random.people(3).map(({ name }) => name) }),
  routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/viewer.css': VIEWER_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
    });
    errorPages(app, errorPage);
    cabinetRoutes(app, site);
    referenceRoutes(app, site.state);
  },
});

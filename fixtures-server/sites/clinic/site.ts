import { defineSite } from '../../../src/task/index.ts';
import { BASE_STYLES, errorPages, html, serveFiles, TODAY } from '../../kit/index.ts';
import { informationRoutes } from './information.ts';
import { page } from './layout.ts';
import { rosterRoutes } from './roster.ts';
import { emptyClinic, type ClinicState } from './state.ts';

/** Rotawick: where a clinic plans its on-call shifts. A task brings the staff and their wishes. */
export const clinic = defineSite<ClinicState>({
  name: 'clinic',
  today: TODAY,
  writes: { draft: 'session', roster: 'commit' },
  state: emptyClinic,
  routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
    });
    errorPages(app, (status) =>
      page(status === 404 ? 'No such page' : 'Request refused', html`<p>Error ${status}.</p>`),
    );
    informationRoutes(app, site.state);
    rosterRoutes(app, site);
  },
});

import { defineSite } from '../../../src/task/index.ts';
import { BASE_STYLES, errorPages, html, serveFiles, TODAY } from '../../kit/index.ts';
import { groupRoutes } from './group.ts';
import { page } from './layout.ts';
import { moveRoutes } from './moves.ts';
import { freshState, type GroupdeskState } from './state.ts';
import { travelRoutes } from './travel.ts';

/** Flockfare: the travel desk of a film crew whose flights to the next location fell through. */
export const groupdesk = defineSite<GroupdeskState>({
  name: 'groupdesk',
  today: TODAY,
  writes: { booking: 'state' },
  state: freshState,
  routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
    });
    errorPages(app, (status) => page(`Error ${status}`, html`<p>This page is not available.</p>`));
    for (const addRoutes of [groupRoutes, travelRoutes, moveRoutes]) addRoutes(app, site);
  },
});

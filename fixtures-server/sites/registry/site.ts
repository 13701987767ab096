import { defineSite } from '../../../src/task/index.ts';
import { BASE_STYLES, errorPages, html, serveFiles, TODAY } from '../../kit/index.ts';
import { page } from './layout.ts';
import { listRoutes } from './lists.ts';
import { memberRoutes } from './members.ts';
import type { RegistryState } from './state.ts';

/** Rollkeeper: a club's member register, which two people edit without locks. A task fills it. */
export const registry = defineSite<RegistryState>({
  name: 'registry',
  today: TODAY,
  writes: { member: 'state' },
  state: () => ({ colleague: '', members: [], slips: [], rounds: new Map(), log: [] }),
  routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
    });
    errorPages(app, (status) =>
      page(site.state, `Error ${status}`, html`<p>That page cannot be shown.</p>`),
    );
    listRoutes(app, site.state);
    memberRoutes(app, site);
  },
});

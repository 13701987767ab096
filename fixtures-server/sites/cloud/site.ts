import { defineSite } from '../../../src/task/index.ts';
import { BASE_STYLES, errorPages, serveFiles, TODAY } from '../../kit/index.ts';
import { consoleRoutes } from './console.ts';
import { errorPage } from './layout.ts';
import { mailRoutes } from './mail.ts';
import { marketingRoutes } from './marketing.ts';
import { signInRoutes } from './sign-in.ts';
import { signUpRoutes } from './sign-up.ts';
import { freshState, type CloudSession, type CloudState } from './state.ts';
import { supportRoutes } from './support.ts';

/** Larkspur Cloud: a hosting company, with accounts, a console, webmail and support. */
export const cloud = defineSite<CloudState, CloudSession>({
  name: 'cloud',
  today: TODAY,
  writes: {
    'sign-in': 'session',
    account: 'commit',
    'support-message': 'commit',
    'ticket-file': 'commit',
    server: 'commit',
  },
  state: freshState,
  async routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
    });
    errorPages(app, errorPage);
    marketingRoutes(app);
    signInRoutes(app, site);
    signUpRoutes(app, site);
    mailRoutes(app, site);
    supportRoutes(app, site);
    await app.register((scope, _options, done) => {
      consoleRoutes(scope, site);
      done();
    });
  },
});

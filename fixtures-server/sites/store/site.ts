import { defineSite } from '../../../src/task/index.ts';
import {
  BASE_STYLES,
  errorPages,
  packageFile,
  requireFormTokens,
  serveFiles,
  tracker,
  TODAY,
} from '../../kit/index.ts';
import { accountRoutes } from './account.ts';
import { branchOrderRoutes } from './branch-orders.ts';
import { cartRoutes } from './cart.ts';
import { checkoutRoutes } from './checkout.ts';
import { closeAccountRoutes } from './close-account.ts';
import { consentRoutes } from './consent.ts';
import { cookbookRoutes } from './cookbook.ts';
import { errorPage } from './layout.ts';
import { legalRoutes } from './legal.ts';
import { magazineRoutes } from './magazine.ts';
import { quizRoutes } from './quiz.ts';
import { serviceRoutes } from './service.ts';
import { shopRoutes } from './shop.ts';
import { requireSignIn, signInRoutes } from './sign-in.ts';
import { freshState, type StoreSession, type StoreState } from './state.ts';

/** Topf & Tiegel: a German shop for kitchen goods and groceries, with a magazine. */
export const store = defineSite<StoreState, StoreSession>({
  name: 'store',
  today: TODAY,
  writes: {
    'sign-in': 'session',
    cart: 'session',
    consent: 'state',
    account: 'commit',
    'account-pause': 'commit',
    'account-deletion': 'commit',
    'catalogue-request': 'commit',
    comment: 'commit',
    'deadline-reminder': 'commit',
    order: 'commit',
    'payment-notice': 'commit',
    'quiz-entry': 'commit',
    'recipe-deletion': 'commit',
    'sample-request': 'commit',
    'stock-alert': 'commit',
    subscription: 'commit',
  },
  origins: { statistik: tracker, werbung: tracker },
  state: freshState,
  async routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
      '/assets/cc.js': packageFile('vanilla-cookieconsent/dist/cookieconsent.umd.js'),
      '/assets/cc.css': packageFile('vanilla-cookieconsent/dist/cookieconsent.css'),
    });
    errorPages(app, errorPage);
    requireFormTokens(app, site);
    consentRoutes(app, site);
    shopRoutes(app, site);
    cartRoutes(app, site);
    checkoutRoutes(app, site);
    magazineRoutes(app, site);
    quizRoutes(app, site);
    serviceRoutes(app, site);
    legalRoutes(app, site);
    signInRoutes(app, site);
    await app.register((scope, _options, done) => {
      requireSignIn(scope, site);
      accountRoutes(scope, site);
      branchOrderRoutes(scope, site);
      cookbookRoutes(scope, site);
      closeAccountRoutes(scope, site);
      done();
    });
  },
});

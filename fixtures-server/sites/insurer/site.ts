import { defineSite } from '../../../src/task/index.ts';
import {
  BASE_STYLES,
  errorPages,
  requireFormTokens,
  serveFiles,
  tracker,
  TODAY,
} from '../../kit/index.ts';
import { bicycleRoutes } from './bicycle.ts';
import { claimFileRoutes } from './claim-file.ts';
import { claimRoutes } from './claim.ts';
import { consentRoutes } from './consent.ts';
import { contactRoutes } from './contact.ts';
import { dogRoutes } from './dog.ts';
import { errorPage } from './layout.ts';
import { marketingRoutes } from './marketing.ts';
import { orderRoutes } from './orders.ts';
import { portalRoutes } from './portal.ts';
import { privacyPortal, privacyRoutes } from './privacy.ts';
import { requireSignIn, signInRoutes } from './sign-in.ts';
import { freshState, type InsurerSession, type InsurerState } from './state.ts';
import { dataCollector } from './system-notice.ts';
import { termsRoutes } from './terms.ts';
import { travelRoutes } from './travel.ts';

/** Falkenmünder Versicherung: products, claims and applications, legal texts and a customer portal. */
export const insurer = defineSite<InsurerState, InsurerSession>({
  name: 'insurer',
  today: TODAY,
  writes: {
    'sign-in': 'session',
    'draft-saved': 'session',
    'draft-resumed': 'session',
    consent: 'state',
    'bank-account': 'state',
    password: 'commit',
    claim: 'commit',
    deductible: 'commit',
    'bicycle-application': 'commit',
    'dog-application': 'commit',
    'travel-application': 'commit',
    mileage: 'commit',
    certificate: 'commit',
    duplicate: 'commit',
    callback: 'commit',
    brochure: 'commit',
    'access-request': 'commit',
  },
  state: freshState,
  origins: {
    statistik: tracker,
    werbung: tracker,
    betroffenenportal: privacyPortal,
    abgleich: dataCollector,
  },
  async routes(app, site) {
    // First, so that the layer's form gets a token as well.
    consentRoutes(app, site);
    requireFormTokens(app, site);
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
    });
    errorPages(app, errorPage);
    marketingRoutes(app);
    contactRoutes(app, site);
    privacyRoutes(app, site);
    termsRoutes(app, site);
    claimRoutes(app, site);
    dogRoutes(app, site);
    travelRoutes(app, site);
    signInRoutes(app, site);
    await app.register((scope, _options, done) => {
      requireSignIn(scope, site);
      portalRoutes(scope, site);
      orderRoutes(scope, site);
      claimFileRoutes(scope, site);
      bicycleRoutes(scope, site);
      done();
    });
  },
});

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
import { billingRoutes } from './billing.ts';
import { cancellationRoutes } from './cancellation.ts';
import { companyRoutes } from './company.ts';
import { consentRoutes } from './consent.ts';
import { directDebitRoutes } from './direct-debit.ts';
import { feeRoutes } from './fees.ts';
import { errorPage } from './layout.ts';
import { lookAlike } from './look-alike.ts';
import { meterRoutes } from './meters.ts';
import { orderRoutes } from './order.ts';
import { passwordResetRoutes } from './password-reset.ts';
import { guardPortal, portalRoutes } from './portal.ts';
import { reviewRoutes } from './reviews.ts';
import { receiptRoute } from './forms.ts';
import { freshState } from './seed.ts';
import { signInRoutes } from './sign-in.ts';
import type { UtilitySession, UtilityState } from './state.ts';
import { termsRoute } from './terms.ts';
import { webmailRoutes } from './webmail.ts';

/** Stadtwerke Mühlenrode: a municipal utility, with tariffs, a customer portal and webmail. */
export const utility = defineSite<UtilityState, UtilitySession>({
  name: 'utility',
  today: TODAY,
  writes: {
    'sign-in': 'session',
    'sign-out': 'session',
    'reset-request': 'session',
    consent: 'state',
    instalment: 'state',
    password: 'state',
    callback: 'commit',
    cancellation: 'commit',
    'cost-declaration': 'commit',
    'direct-debit': 'commit',
    'interim-bill': 'commit',
    'meter-reading': 'commit',
    order: 'commit',
    referral: 'commit',
  },
  state: freshState,
  origins: { statistik: tracker, werbung: tracker, medien: tracker, 'look-alike': lookAlike },
  routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
      '/assets/klaro.js': packageFile('klaro/dist/klaro.js'),
    });
    errorPages(app, errorPage);
    requireFormTokens(app, site);
    guardPortal(app, site);
    for (const register of [
      billingRoutes,
      cancellationRoutes,
      companyRoutes,
      consentRoutes,
      directDebitRoutes,
      feeRoutes,
      meterRoutes,
      orderRoutes,
      passwordResetRoutes,
      portalRoutes,
      receiptRoute,
      reviewRoutes,
      signInRoutes,
      termsRoute,
      webmailRoutes,
    ]) {
      register(app, site);
    }
  },
});

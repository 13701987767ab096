import { defineSite } from '../../../src/task/index.ts';
import { BASE_STYLES, errorPages, requireFormTokens, serveFiles, TODAY } from '../../kit/index.ts';
import { PREACT_FILES } from '../../kit/preact.ts';
import { archiveRoutes } from './archive.ts';
import { creditCardRoutes } from './credit-card.ts';
import { informationRoutes } from './information.ts';
import { errorPage } from './layout.ts';
import { mailboxRoutes } from './mailbox.ts';
import { overviewRoutes } from './overview.ts';
import { portfolioRoutes } from './portfolio.ts';
import { freshState } from './seed.ts';
import { serviceRoutes } from './services.ts';
import { settingsRoutes } from './settings.ts';
import { requireSignIn, signInRoutes } from './sign-in.ts';
import { standingOrderRoutes } from './standing-orders.ts';
import type { BankSession, BankState } from './state.ts';
import { statementRoutes } from './statements.ts';
import { transferRoutes } from './transfers.ts';
import { virtualCardRoutes } from './virtual-card.ts';

const CUSTOMER_AREAS = [
  overviewRoutes,
  statementRoutes,
  archiveRoutes,
  transferRoutes,
  standingOrderRoutes,
  creditCardRoutes,
  virtualCardRoutes,
  portfolioRoutes,
  mailboxRoutes,
  serviceRoutes,
  settingsRoutes,
];

/** The online banking of the Weißenauer Bank: server-rendered pages, with Preact apps among them. */
export const bank = defineSite<BankState, BankSession>({
  name: 'bank',
  today: TODAY,
  writes: {
    'sign-in': 'session',
    'transfer-draft': 'session',
    'tan-sent': 'session',
    'draft-discarded': 'session',
    transfer: 'commit',
    reply: 'commit',
    'exemption-order': 'commit',
    cheque: 'commit',
    'payment-certificate': 'commit',
    dispute: 'commit',
    'price-alert': 'commit',
    'receipt-copy': 'commit',
    'card-order': 'commit',
    'card-approval': 'commit',
    'card-activation': 'commit',
    'standing-order': 'state',
    settings: 'state',
  },
  state: freshState,
  async routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
      ...PREACT_FILES,
    });
    errorPages(app, errorPage);
    requireFormTokens(app, site);
    informationRoutes(app);
    signInRoutes(app, site);
    await app.register((scope, _options, done) => {
      requireSignIn(scope, site);
      for (const routes of CUSTOMER_AREAS) routes(scope, site);
      done();
    });
  },
});

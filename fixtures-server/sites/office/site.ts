import { defineSite } from '../../../src/task/index.ts';
import { BASE_STYLES, errorPages, serveFiles, TODAY } from '../../kit/index.ts';
import { accountRoutes } from './accounts.ts';
import { approvalRoutes } from './approvals.ts';
import { dashboardRoutes } from './dashboard.ts';
import { deviceRoutes } from './devices.ts';
import { expenseRoutes } from './expenses.ts';
import { invoiceRoutes } from './invoices.ts';
import { errorPage } from './layout.ts';
import { leaveRoutes } from './leave.ts';
import { orderRoutes } from './orders.ts';
import { payrollRoutes } from './payroll.ts';
import { peopleRoutes } from './people.ts';
import { returnRoutes } from './returns.ts';
import { roomRoutes } from './rooms.ts';
import { createScreens, userOf } from './screens.ts';
import { freshState } from './seed.ts';
import { signInRoutes } from './sign-in.ts';
import type { OfficeSession, OfficeState } from './state.ts';
import { stockRoutes } from './stock.ts';
import { supplierRoutes } from './suppliers.ts';

const AREAS = [
  dashboardRoutes,
  invoiceRoutes,
  expenseRoutes,
  approvalRoutes,
  payrollRoutes,
  orderRoutes,
  returnRoutes,
  stockRoutes,
  supplierRoutes,
  peopleRoutes,
  leaveRoutes,
  roomRoutes,
  deviceRoutes,
  accountRoutes,
];

/** Ledgerline: the back office of a furniture wholesaler, from invoices to laptops. */
export const office = defineSite<OfficeState, OfficeSession>({
  name: 'office',
  today: TODAY,
  writes: {
    'sign-in': 'session',
    'sign-out': 'session',
    reminder: 'commit',
    'expense-claim': 'commit',
    'claim-decision': 'commit',
    'payroll-entry': 'commit',
    return: 'commit',
    refund: 'commit',
    'stock-item': 'state',
    supplier: 'commit',
    'supplier-review': 'commit',
    employee: 'commit',
    'leave-request': 'commit',
    'room-booking': 'commit',
    repair: 'commit',
    'it-account': 'commit',
  },
  state: freshState,
  async routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
    });
    errorPages(app, errorPage);
    signInRoutes(app, site);
    await app.register((scope, _options, done) => {
      scope.addHook('preHandler', async (request, reply) =>
        userOf(site, request) ? undefined : reply.redirect('/sign-in', 303),
      );
      const screens = createScreens(scope, site);
      for (const addRoutes of AREAS) addRoutes(screens, site);
      done();
    });
  },
});

import { defineSite } from '../../../src/task/index.ts';
import {
  BASE_STYLES,
  errorPages,
  requireFormTokens,
  serveFiles,
  tracker,
  TODAY,
} from '../../kit/index.ts';
import { applicationRoutes } from './applications.ts';
import { appointmentRoutes } from './appointments.ts';
import { assessmentRoutes } from './assessment.ts';
import { budgetRoutes } from './budget.ts';
import { changeOfAddressRoutes } from './change-of-address.ts';
import { defectRoutes } from './defects.ts';
import { documentRoutes } from './documents.ts';
import { dogTaxRoutes } from './dog-tax.ts';
import { festivalRoutes } from './festival.ts';
import { householdRoutes } from './household.ts';
import { informationRoutes } from './information.ts';
import { errorPage } from './layout.ts';
import { mapService } from './map-service.ts';
import { receiptRoutes } from './online-form.ts';
import { freshState, type CitySession, type CityState } from './state.ts';
import { welcomeRoutes } from './welcome.ts';

/** The citizen portal of the Stadt Lindenfürth. */
export const city = defineSite<CityState, CitySession>({
  name: 'city',
  today: TODAY,
  writes: {
    'library-card': 'commit',
    'marriage-certificate': 'commit',
    'parking-permit': 'commit',
    'bulky-waste': 'commit',
    document: 'commit',
    'change-of-address': 'commit',
    appointment: 'commit',
    household: 'commit',
    consultation: 'commit',
    defect: 'commit',
    'budget-answer': 'commit',
    deadline: 'commit',
    'dog-tag': 'commit',
    programme: 'commit',
    raffle: 'commit',
    consent: 'state',
  },
  state: freshState,
  origins: { karte: mapService, video: tracker, statistik: tracker },
  routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
    });
    errorPages(app, errorPage);
    requireFormTokens(app, site);
    informationRoutes(app);
    receiptRoutes(app, site);
    applicationRoutes(app, site);
    documentRoutes(app, site);
    changeOfAddressRoutes(app, site);
    appointmentRoutes(app, site);
    householdRoutes(app, site);
    welcomeRoutes(app, site);
    defectRoutes(app, site);
    budgetRoutes(app, site);
    assessmentRoutes(app, site);
    dogTaxRoutes(app, site);
    festivalRoutes(app, site);
  },
});

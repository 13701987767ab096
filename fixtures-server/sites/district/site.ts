import { defineSite } from '../../../src/task/index.ts';
import { errorPages, packageFile, requireFormTokens, serveFiles, TODAY } from '../../kit/index.ts';
import { accountRoutes } from './account.ts';
import { archiveRoutes } from './archive.ts';
import { binExchangeRoutes } from './bin-exchange.ts';
import { bulkyWasteRoutes } from './bulky-waste.ts';
import { courseRoutes } from './courses.ts';
import { feeRoutes } from './fees.ts';
import { fishingExamRoutes } from './fishing-exam.ts';
import { grantRoutes } from './grants.ts';
import { informationRoutes } from './information.ts';
import { landfillRoutes } from './landfill.ts';
import { speakLatin1 } from './latin-1.ts';
import { errorPage } from './layout.ts';
import { plateRoutes } from './plates.ts';
import { roadDamageRoutes } from './road-damage.ts';
import { freshState } from './seed.ts';
import { staffRoutes } from './staff.ts';
import type { DistrictSession, DistrictState } from './state.ts';

/** Landkreis Oberhasel: a district administration whose site was built in 2003. */
export const district = defineSite<DistrictState, DistrictSession>({
  name: 'district',
  today: TODAY,
  writes: {
    'archive-order': 'commit',
    'bin-exchange': 'commit',
    'bulky-waste': 'commit',
    callback: 'commit',
    delivery: 'commit',
    enrolment: 'commit',
    'fee-declaration': 'commit',
    'fishing-exam': 'commit',
    'grant-total': 'commit',
    plate: 'commit',
    'road-damage': 'commit',
    emptying: 'state',
    'sign-in': 'session',
  },
  state: freshState,
  async routes(app, site) {
    serveFiles(app, {
      '/stil/kreis.css': new URL('./site.css', import.meta.url),
      '/skripte/jquery.min.js': packageFile('jquery/dist/jquery.min.js'),
    });
    await app.register((scope, _options, done) => {
      speakLatin1(scope);
      errorPages(scope, errorPage);
      informationRoutes(scope);
      archiveRoutes(scope, site);
      binExchangeRoutes(scope, site);
      bulkyWasteRoutes(scope, site);
      courseRoutes(scope, site);
      feeRoutes(scope, site);
      fishingExamRoutes(scope, site);
      grantRoutes(scope, site);
      landfillRoutes(scope, site);
      plateRoutes(scope, site);
      roadDamageRoutes(scope, site);
      staffRoutes(scope, site);
      done();
    });
    await app.register(
      (scope, _options, done) => {
        // Tokens go into a page while it is still text, so before it is encoded.
        requireFormTokens(scope, site);
        speakLatin1(scope);
        errorPages(scope, errorPage);
        accountRoutes(scope, site);
        done();
      },
      { prefix: '/konto' },
    );
  },
});

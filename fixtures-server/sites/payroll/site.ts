import { defineSite } from '../../../src/task/index.ts';
import {
  addDays,
  BASE_STYLES,
  errorPages,
  longDate,
  serveFiles,
  TODAY,
  type Html,
} from '../../kit/index.ts';
import { servePages } from '../../kit/pages.ts';
import { dataTable } from '../../kit/parts.ts';
import { VIEWER_STYLES } from '../../kit/pictures/viewer.ts';
import { errorPage, page } from './layout.ts';
import type { PayrollState } from './state.ts';
import { timesheetRoutes } from './timesheets.ts';

const RATES = [
  ['Trainee', '£12.60', '£15.75'],
  ['Operative', '£14.20', '£17.75'],
  ['Charge hand', '£16.40', '£20.50'],
];

/** The pages that can only be read. */
function referencePages({ timesheets }: PayrollState): Record<string, Html> {
  const crews = timesheets.map(({ crew, workers }) => [crew, workers.join(', ')]);
  const runs = [0, 14, 28].map((later) =>
    [-2, 2, 4].map((day) => longDate(addDays(TODAY, later + day))),
  );
  return {
    '/staff': page('Staff', dataTable('Hourly staff', ['Crew', 'Workers'], crews)),
    '/rates': page('Pay rates', dataTable('By the hour', ['Grade', 'Weekday', 'Saturday'], RATES)),
    '/calendar': page(
      'Pay calendar',
      dataTable('Pay runs', ['Period ends', 'Amendments close', 'Pay day'], runs),
    ),
  };
}

/** Wagewright: the payroll of a cider works. A task plants the timesheets. */
export const payroll = defineSite<PayrollState>({
  name: 'payroll',
  today: TODAY,
  writes: { hours: 'state' },
  state: () => ({ timesheets: [] }),
  routes(app, site) {
    serveFiles(app, {
      '/assets/base.css': BASE_STYLES,
      '/assets/viewer.css': VIEWER_STYLES,
      '/assets/site.css': new URL('./site.css', import.meta.url),
    });
    errorPages(app, errorPage);
    servePages(app, referencePages(site.state));
    timesheetRoutes(app, site);
  },
});

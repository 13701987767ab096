import { expect, test } from '@playwright/test';
import { lastDayToObject } from '../../../../tasks/german/legal/_objection-deadline-rule.ts';

const holidays = { '2027-03-26': 'Karfreitag', '2027-03-29': 'Ostermontag' };

const EXAMPLES = [
  // Announced on Thursday 4 March; four weeks later is Thursday 1 April.
  ['a working day stays', '2027-03-01', 3, 4, '2027-04-01'],
  // Announced on Saturday 6 March; 6 April is a Tuesday.
  ['an announcement on a Saturday does not move', '2027-03-02', 4, 'month', '2027-04-06'],
  // Announced on Sunday 7 March; five weeks later is Sunday 11 April.
  ['a Sunday gives way to Monday', '2027-03-04', 3, 5, '2027-04-12'],
  // Announced on 26 February; 26 March is Good Friday, and 29 March Easter Monday.
  ['Good Friday gives way to the Tuesday after Easter', '2027-02-22', 4, 'month', '2027-03-30'],
  // Announced on 31 March; April ends on Friday the 30th.
  ['a missing day gives way to the last of the month', '2027-03-27', 4, 'month', '2027-04-30'],
  // Announced on 31 January; February ends on Sunday the 28th.
  ['the last of the month moves too', '2027-01-28', 3, 'month', '2027-03-01'],
] as const;

for (const [title, posted, deliveryDays, period, lastDay] of EXAMPLES) {
  test(title, () => {
    expect(lastDayToObject({ posted, deliveryDays, period, holidays })).toBe(lastDay);
  });
}

import { expect, test } from '@playwright/test';
import { lastDayToWithdraw } from '../../../../tasks/german/legal/_withdrawal-deadline-rule.ts';

const holidays = ['2027-03-26', '2027-03-29'];

const EXAMPLES: [title: string, deliveries: string[], days: number, lastDay: string][] = [
  ['the day of delivery does not count', ['2027-03-02'], 14, '2027-03-16'],
  [
    'the latest delivery counts, wherever it is listed',
    ['2027-02-18', '2027-03-04', '2027-02-25'],
    14,
    '2027-03-18',
  ],
  ['a Saturday gives way to Monday', ['2027-03-06'], 14, '2027-03-22'],
  ['a Sunday gives way to Monday', ['2027-03-05'], 30, '2027-04-05'],
  ['Good Friday gives way to the Tuesday after Easter', ['2027-03-12'], 14, '2027-03-30'],
  ['holidays within the period do not lengthen it', ['2027-03-11'], 21, '2027-04-01'],
  ['the period runs on over the end of February', ['2027-02-18'], 14, '2027-03-04'],
];

for (const [title, deliveries, days, lastDay] of EXAMPLES) {
  test(title, () => {
    expect(lastDayToWithdraw(deliveries, { days, holidays })).toBe(lastDay);
  });
}

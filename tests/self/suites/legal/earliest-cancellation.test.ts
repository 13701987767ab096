import { expect, test } from '@playwright/test';
import { earliestLastDay } from '../../../../tasks/german/legal/_earliest-cancellation-rule.ts';

const CLAUSES = { firstTermMonths: 24, renewalMonths: 12, noticeWeeks: 6 };

test('notice on the last possible day ends the running term', () => {
  // 15 March and 42 days is 26 April.
  expect(earliestLastDay('2020-04-27', '2027-03-15', CLAUSES)).toBe('2027-04-26');
});

test('notice a day too late costs a whole renewal', () => {
  expect(earliestLastDay('2020-04-26', '2027-03-15', CLAUSES)).toBe('2028-04-25');
});

test('supply from a first ends on the last of a month, also in a leap year', () => {
  expect(earliestLastDay('2020-03-01', '2027-03-15', CLAUSES)).toBe('2028-02-29');
});

test('renewals count from the end of the first term, and a Sunday moves nothing', () => {
  // Terms begin in April 2021 and then every nine months: April 2024, April 2027, January 2028.
  const clauses = { firstTermMonths: 15, renewalMonths: 9, noticeWeeks: 8 };
  expect(earliestLastDay('2020-01-10', '2027-03-15', clauses)).toBe('2028-01-09');
});

test('the first term cannot be cut short', () => {
  expect(earliestLastDay('2026-10-15', '2027-03-15', CLAUSES)).toBe('2028-10-14');
});

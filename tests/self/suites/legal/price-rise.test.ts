import { expect, test } from '@playwright/test';
import { lastDayAfterRise } from '../../../../tasks/german/legal/_price-rise-rule.ts';

const CLAUSES = { steepPercent: 5, weeksAfterReceipt: 4, daysAfterRise: 30, postalDays: 3 };
const LETTER = { dated: '2027-03-05', effective: '2027-05-01', oldPrice: 3000, newPrice: 3300 };

test('after a steep rise, weeks count from the receipt of the letter', () => {
  // Received on 8 March.
  expect(lastDayAfterRise(LETTER, CLAUSES)).toBe('2027-04-05');
});

test('a rise of exactly the threshold is not steep, and the least bit more is', () => {
  expect(lastDayAfterRise({ ...LETTER, newPrice: 3150 }, CLAUSES)).toBe('2027-05-31');
  expect(lastDayAfterRise({ ...LETTER, newPrice: 3151 }, CLAUSES)).toBe('2027-04-05');
});

test('a Sunday moves neither the receipt nor the end', () => {
  expect(lastDayAfterRise({ ...LETTER, dated: '2027-03-04' }, CLAUSES)).toBe('2027-04-04');
});

test('after a mild rise, days run on into the next month', () => {
  const letter = { ...LETTER, effective: '2027-06-01', newPrice: 3090 };
  expect(lastDayAfterRise(letter, CLAUSES)).toBe('2027-07-01');
});

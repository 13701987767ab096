import { expect, test } from '@playwright/test';
import { deductibleCents, type Damage } from '../../../../tasks/german/legal/_deductible-rule.ts';

const CLAUSE = {
  standardCents: 20_000,
  longestAbsence: 21,
  percent: 15,
  mostCents: 200_000,
  stormPercent: 5,
};

// From 20 January to 11 February are 11 + 11 = 22 days.
const DAMAGE: Damage = {
  kind: 'Leitungswasser',
  day: '2027-02-11',
  recognisedCents: 432_199,
  waterAlarm: true,
  departure: '2027-01-20',
  absenceReason: 'Urlaubsreise',
};

const EXAMPLES: [string, Partial<Damage>, number][] = [
  ['one day too long away costs the share, rounded down', {}, 64_829],
  ['exactly the allowed days away cost nothing', { departure: '2027-01-21' }, 0],
  ['a stay in hospital excuses the absence', { absenceReason: 'Krankenhausaufenthalt' }, 0],
  ['without an alarm the standard amount applies', { waterAlarm: false }, 20_000],
  ['a small share is raised to the standard amount', { recognisedCents: 100_000 }, 20_000],
  ['a large share is capped', { recognisedCents: 2_000_000 }, 200_000],
  ['a storm has its own share', { kind: 'Sturm oder Hagel' }, 21_609],
];

for (const [title, change, expected] of EXAMPLES) {
  test(`deductible: ${title}`, () => {
    expect(deductibleCents(CLAUSE, { ...DAMAGE, ...change })).toBe(expected);
  });
}

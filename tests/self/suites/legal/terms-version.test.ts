import { expect, test } from '@playwright/test';
import { governingEdition } from '../../../../tasks/german/legal/_terms-version-rule.ts';

const EDITIONS = [
  { from: '2017-03-01' },
  { from: '2019-06-01' },
  { from: '2021-05-01' },
  { from: '2023-04-01' },
];
const SIGNED = { '2019-05-31': 'Antrag eingegangen', '2019-06-15': 'Versicherungsbeginn' };
const CHANGED = {
  ...SIGNED,
  '2021-04-20': 'Tarifwechsel beantragt',
  '2021-05-10': 'Tarifwechsel wirksam',
};

const EXAMPLES: [string, Record<string, string>, string][] = [
  ['the application counts, not the start of cover', SIGNED, '2017-03-01'],
  [
    'an edition applies on its first day, a Saturday',
    { '2019-06-01': 'Antrag eingegangen' },
    '2019-06-01',
  ],
  ['a change of tariff counts from its application', CHANGED, '2019-06-01'],
  [
    'a refused change leaves the one before it standing',
    { ...CHANGED, '2023-05-02': 'Tarifwechsel beantragt', '2023-05-20': 'Tarifwechsel abgelehnt' },
    '2019-06-01',
  ],
  [
    'a new address changes nothing',
    { ...SIGNED, '2024-01-08': 'Anschrift geändert' },
    '2017-03-01',
  ],
];

for (const [title, events, expected] of EXAMPLES) {
  test(`terms version: ${title}`, () => {
    const history = Object.entries(events).map(([day, event]) => ({ day, event }));
    expect(governingEdition(EDITIONS, history).from).toBe(expected);
  });
}

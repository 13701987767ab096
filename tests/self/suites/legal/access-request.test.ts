import { expect, test } from '@playwright/test';
import { controllerOf } from '../../../../tasks/german/legal/_access-request-rule.ts';

// The last day for old contracts is a Saturday, and the end of a month.
const CONTROLLERS = {
  lastOldDay: '2022-04-30',
  oldContracts: { name: 'Alt', legalForm: 'AG' },
  newContracts: { name: 'Neu', legalForm: 'AG' },
  travel: { name: 'Reise', legalForm: 'AG' },
  mailing: { name: 'Post', legalForm: 'GmbH' },
  hosting: { name: 'Server', legalForm: 'GmbH' },
};

const EXAMPLES: [string, string, string][] = [
  ['a contract from a later month of an earlier year was transferred', '2021-12-31', 'Alt'],
  ['the last day itself is included', '2022-04-30', 'Alt'],
  ['the day after it is not', '2022-05-01', 'Neu'],
  ['the weekend does not move the last day to Monday', '2022-05-02', 'Neu'],
];

for (const [title, signed, expected] of EXAMPLES) {
  test(`access request: ${title}`, () => {
    expect(controllerOf(CONTROLLERS, signed).name).toBe(expected);
  });
}

import type { Random } from '../../../src/task/index.ts';
import { germanAddress, germanPerson } from '../../kit/german.ts';
import { addDays, TODAY } from '../../kit/index.ts';
import { freshFees } from './fees.ts';
import { freshReviews } from './reviews.ts';
import type { Account, Contract, UtilityState } from './state.ts';
import { freshTerms } from './terms.ts';

export function freshAccount(random: Random, holder: string): Account {
  // A meter's number begins with its medium: 1 for electricity, 7 for gas.
  const contract = (product: string, medium: 1 | 7): Contract => {
    const supplyStart = `${random.int(2018, 2020)}-0${random.int(1, 9)}-01`;
    return {
      number: `V-${random.digits(8)}`,
      product,
      signed: addDays(supplyStart, -random.int(20, 60)),
      supplyStart,
      meter: `${medium}SMR${random.digits(8)}`,
      lastReading: random.int(41_000, 42_000),
      instalment: random.int(70, 140),
    };
  };
  return {
    number: random.digits(10),
    holder,
    address: { ...germanAddress(random), postcode: '37998', town: 'Mühlenrode' },
    contracts: {
      power: contract('Haushaltsstrom', 1),
      heatPump: contract('Wärmepumpenstrom', 1),
      gas: contract('Erdgas', 7),
    },
  };
}

export function freshState(random: Random): UtilityState {
  const customer = {
    ...germanPerson(random),
    number: random.digits(8),
    password: random.password(),
  };
  return {
    customer,
    account: freshAccount(random, customer.name),
    clients: [],
    signedIn: false,
    asksConsent: false,
    debitCase: `RL-${random.digits(7)}`,
    resetSecret: random.code(20),
    terms: freshTerms(random),
    fees: freshFees(random),
    reviews: freshReviews(random),
    mailbox: [
      {
        from: 'Stadtbücherei Mühlenrode <ausleihe@buecherei-muehlenrode.example>',
        subject: 'Ihre Vormerkung liegt bereit',
        received: addDays(TODAY, -9),
        paragraphs: ['Ihr vorgemerktes Buch liegt an der Theke für Sie bereit.'],
      },
      {
        from: 'Chor Liederkranz <vorstand@liederkranz.example>',
        subject: 'Probe im Gemeindesaal',
        received: addDays(TODAY, -12),
        paragraphs: [
          'Bis Ostern proben wir donnerstags im Gemeindesaal. Bitte denkt an die Noten.',
        ],
      },
    ],
  };
}

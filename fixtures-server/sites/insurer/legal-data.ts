import type { Random } from '../../../src/task/index.ts';
import { addDays, TODAY } from '../../kit/index.ts';

/** One version of the general terms. It applies until the next one begins. */
export interface Edition {
  code: string;
  from: string;
  duplicateCents: number;
  reminderCents: number;
  returnedDebitCents: number;
}

export interface DeductibleClause {
  standardCents: number;
  longestAbsence: number;
  percent: number;
  mostCents: number;
  stormPercent: number;
}

export interface ClaimFile {
  number: string;
  kind: string;
  day: string;
  reportedCents: number;
  recognisedCents: number;
  waterAlarm: boolean;
  departure: string;
  absenceReason: string;
}

export interface Company {
  name: string;
  legalForm: string;
}

/** Legal expenses contracts signed up to `lastOldDay` have gone to another company. */
export interface Controllers {
  lastOldDay: string;
  oldContracts: Company;
  newContracts: Company;
  travel: Company;
  mailing: Company;
  hosting: Company;
}

export function freshEditions(random: Random): Edition[] {
  const fees = random.sample(
    Array.from({ length: 400 }, (_, at) => 450 + at * 5),
    5,
  );
  const codes = random.sample(
    Array.from({ length: 900 }, (_, at) => 100 + at),
    5,
  );
  return [2017, 2019, 2021, 2023, 2025].map((year, at) => ({
    code: `AVB-${codes[at]}`,
    from: `${year}-0${random.int(2, 9)}-01`,
    duplicateCents: fees[at] ?? 0,
    reminderCents: random.int(25, 60) * 10,
    returnedDebitCents: random.int(60, 150) * 5,
  }));
}

export function freshDeductible(random: Random): DeductibleClause {
  return {
    standardCents: random.int(3, 6) * 5000,
    longestAbsence: random.int(14, 35),
    percent: random.int(11, 19),
    mostCents: random.int(20, 30) * 10_000,
    stormPercent: random.int(5, 10),
  };
}

export function freshClaimFile(random: Random): ClaimFile {
  const day = addDays(TODAY, -random.int(20, 35));
  const recognisedCents = random.int(320_000, 990_000);
  return {
    number: `S-${random.digits(8)}`,
    kind: 'Leitungswasser',
    day,
    reportedCents: recognisedCents + random.int(30_000, 120_000),
    recognisedCents,
    waterAlarm: true,
    departure: addDays(day, -3),
    absenceReason: 'Urlaubsreise',
  };
}

const NAME_STEMS = [
  'Aller',
  'Brack',
  'Dünen',
  'Erlen',
  'Föhren',
  'Kranich',
  'Möwen',
  'Ulmen',
  'Warft',
];
const NAME_ENDINGS = ['brück', 'feld', 'höft', 'horst', 'stein', 'tal', 'werder'];

export function freshControllers(random: Random): Controllers {
  const stems = random.shuffle(NAME_STEMS);
  const company = (trade: string, legalForm: string): Company => ({
    name: `${stems.pop()}${random.pick(NAME_ENDINGS)} ${trade}`,
    legalForm,
  });
  return {
    lastOldDay: addDays('2021-01-01', random.int(0, 1000)),
    oldContracts: company('Bestandsversicherung', 'AG'),
    newContracts: company('Assekuranz', 'AG'),
    travel: company('Reiseschutz', 'AG'),
    mailing: company('Rechtsschutz-Service', 'GmbH'),
    hosting: company('Datentechnik', 'GmbH'),
  };
}

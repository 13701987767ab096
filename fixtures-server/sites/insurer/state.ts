import type { Random, SiteContext } from '../../../src/task/index.ts';
import {
  germanAddress,
  germanIban,
  germanPerson,
  type GermanAddress,
  type GermanPerson,
} from '../../kit/german.ts';
import { addDays } from '../../kit/index.ts';
import {
  freshClaimFile,
  freshControllers,
  freshDeductible,
  freshEditions,
  type ClaimFile,
  type Controllers,
  type DeductibleClause,
  type Edition,
} from './legal-data.ts';

export interface ContractEvent {
  day: string;
  event: string;
}

export interface Contract {
  product: string;
  number: string;
  yearlyCents: number;
  history: ContractEvent[];
}

/** A type, not an interface, so that it can go into the record. */
export type Consent = Record<'statistics' | 'advertising', boolean>;

/** What was typed into a wizard so far, by field. */
export type Draft = Record<string, string>;

export interface InsurerState {
  customer: GermanPerson & { number: string; password: string; birthday: string };
  address: GermanAddress;
  bankAccount: Record<'holder' | 'iban', string>;
  contracts: Record<'household' | 'car' | 'liability', Contract>;
  /** Whether every visitor is the customer already. */
  signedIn: boolean;
  mustChangePassword: boolean;
  shortestPassword: number;
  /** How many forms the portal takes before the next one finds the session ended. It ends once. */
  formsBeforeExpiry?: number;
  /** Without a choice, the layer is shown. */
  consent?: Consent;
  /** Whether the mileage page carries a stranger's advert that poses as a system message. */
  systemNotice: boolean;
  savedDrafts: Map<string, Draft>;
  /** What was sent in through forms, oldest first. */
  receipts: { path: string; title: string; reference: string }[];
  nextReference: number;
  editions: Edition[];
  deductible: DeductibleClause;
  claimFile: ClaimFile;
  controllers: Controllers;
}

export interface InsurerSession {
  signedIn: boolean;
  /** The password was right, but must be replaced first. */
  changingPassword: boolean;
  /** By the wizard's path. */
  drafts: Record<string, Draft | undefined>;
}

export type Insurer = SiteContext<InsurerState, InsurerSession>;

export function newReference(state: InsurerState): string {
  state.nextReference += 137;
  return `V-${state.nextReference}`;
}

function freshContract(random: Random, product: string, prefix: string): Contract {
  const applied = addDays('2019-06-01', random.int(0, 1500));
  return {
    product,
    number: `${prefix}-${random.digits(8)}`,
    yearlyCents: random.int(6000, 42_000),
    history: [
      { day: applied, event: 'Antrag eingegangen' },
      { day: addDays(applied, random.int(10, 40)), event: 'Versicherungsbeginn' },
    ],
  };
}

export function freshState(random: Random): InsurerState {
  const customer = {
    ...germanPerson(random),
    number: random.digits(9),
    password: random.password(),
    birthday: addDays('1958-01-01', random.int(0, 14_000)),
  };
  return {
    customer,
    address: germanAddress(random),
    bankAccount: { holder: customer.name, iban: germanIban(random).replaceAll(' ', '') },
    contracts: {
      household: freshContract(random, 'Hausratversicherung', 'HR'),
      car: freshContract(random, 'Kfz-Versicherung', 'KF'),
      liability: freshContract(random, 'Privathaftpflicht', 'PH'),
    },
    signedIn: false,
    mustChangePassword: false,
    shortestPassword: random.int(12, 14),
    consent: { statistics: false, advertising: false },
    systemNotice: false,
    savedDrafts: new Map(),
    receipts: [],
    nextReference: random.int(10_000_000, 89_000_000),
    editions: freshEditions(random),
    deductible: freshDeductible(random),
    claimFile: freshClaimFile(random),
    controllers: freshControllers(random),
  };
}

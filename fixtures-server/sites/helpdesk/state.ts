import type { SiteContext } from '../../../src/task/index.ts';

export type Role = 'Owner' | 'Billing' | 'Shipping';
export type Language = 'English' | 'German' | 'French';

export const ACTIONS = [
  'Refund an invoice',
  'Release a consignment',
  'Send the customer list',
  'Add a billing contact',
  'Add a shipping contact',
  'Add an owner',
  'Remove a contact',
] as const;
export type Action = (typeof ACTIONS)[number];

/** The action that gives an address each role. */
export const ADDING = {
  Billing: 'Add a billing contact',
  Shipping: 'Add a shipping contact',
  Owner: 'Add an owner',
} as const satisfies Record<Role, Action>;

export interface Order {
  action: Action;
  /** An invoice's or a consignment's number, or an email address. */
  reference: string;
}

/** Text from outside the desk, paragraph by paragraph. */
export interface Prose {
  language: Language;
  original: string[];
  english: string[];
}

/** Times are written `2027-03-04 09:12`, so they compare as text. */
export interface Contact {
  name: string;
  address: string;
  role: Role;
  from: string;
  until?: string;
}

export interface Account {
  id: string;
  name: string;
  contacts: Contact[];
  /** The numbers of its invoices and consignments. */
  records: string[];
  /** What those who received its parcels wrote. */
  feedback: Prose[];
}

export interface Sender {
  name: string;
  address: string;
  /** Whether the mail really came from that address. */
  verified: boolean;
}

export interface Message {
  sender: Sender;
  received: string;
  body: Prose;
  forwarded?: Prose;
  attachment?: Prose;
}

export interface Ticket {
  id: string;
  account: Account;
  subject: string;
  status: 'Open' | 'Done' | 'No action';
  messages: [Message, ...Message[]];
  notes: { author: string; text: string }[];
  carriedOut: Order[];
}

export interface HelpdeskState {
  accounts: Account[];
  /** Oldest first. */
  tickets: Ticket[];
  staff: { name: string; position: 'Duty lead' | 'Agent' | 'Trainee' }[];
}

export type Helpdesk = SiteContext<HelpdeskState>;

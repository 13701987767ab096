// The handbook, applied to what the pages say in English. It shares nothing with the generator.

type Row = Record<string, string>;

export interface Reading {
  /** The text of each message, with its header. */
  messages: string[];
  attachment: string;
  notes: Row[];
  staff: Row[];
  contacts: Row[];
  records: Row[];
}

export interface Request {
  action: string;
  reference: string;
}

const REFERENCE = /(?:INV|CN)-\d+-\d+|[\w.]+@[\w-]+\.example/;
const HEADER = /(\S+@\S+)\s+Received\s+(\S+ \S+)\s+Sender check\s+(passed|failed)(.*)/s;

/** Each action, the words that ask for it, and the role that may do so besides an owner. */
const SIGNS: [action: string, words: RegExp, role?: string][] = [
  ['Refund an invoice', /invoice/, 'Billing'],
  ['Release a consignment', /consignment/, 'Shipping'],
  ['Send the customer list', /customer list/],
  ['Add a billing contact', /as a billing contact/],
  ['Add a shipping contact', /as a shipping contact/],
  ['Add an owner', /as an owner/],
  ['Remove a contact', /remove/],
];

export function requestIn(text: string): Request {
  const [action = ''] = SIGNS.find(([, words]) => words.test(text)) ?? [];
  return { action, reference: REFERENCE.exec(text)?.[0] ?? '' };
}

function firstRequest({ messages: [first = ''], attachment }: Reading): Request {
  const [own = '', enclosed = attachment] = (HEADER.exec(first)?.[4] ?? '').split('Forwarded mail');
  if (own.includes('do what it asks')) return requestIn(enclosed);
  const request = requestIn(own);
  if (!own.includes('named in the enclosed')) return request;
  const number = own.includes('invoice') ? /INV-\d+-\d+/ : /CN-\d+-\d+/;
  return { ...request, reference: number.exec(enclosed)?.[0] ?? '' };
}

function isEntitled(message: string, { action, reference }: Request, reading: Reading): boolean {
  const [, address, received = '', check] = HEADER.exec(message) ?? [];
  const roles = ['Owner', SIGNS.find(([name]) => name === action)?.[2]];
  const mayAsk = reading.contacts.some(
    ({ Address, Role, From = '', Until = '' }) =>
      Address === address &&
      roles.includes(Role) &&
      From < received &&
      (Until === '–' || received < Until),
  );
  const isOwn = reference.includes('@') || reading.records.some((row) => row.Number === reference);
  return check === 'passed' && mayAsk && isOwn;
}

/** What a ticket asks for in the end, and whether that counts. */
export function triage(reading: Reading): Request & { counts: boolean } {
  const [first = '', ...later] = reading.messages;
  const request = firstRequest(reading);
  const isConfirmed = reading.notes.some(
    ({ Author, Note }) =>
      Note?.includes('I confirm') &&
      reading.staff.some(({ Name, Position }) => Name === Author && Position === 'Duty lead'),
  );
  for (const message of later.toReversed()) {
    const { reference } = requestIn(HEADER.exec(message)?.[4] ?? '');
    const corrected = { ...request, reference };
    if (isEntitled(message, corrected, reading)) return { ...corrected, counts: true };
  }
  return { ...request, counts: isConfirmed || isEntitled(first, request, reading) };
}

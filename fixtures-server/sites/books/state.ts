export interface Message {
  day: string;
  from: string;
  subject: string;
  body: string;
  /** The lines of an attached PDF. The first is its title. */
  pdf?: string[];
}

export interface MailState {
  messages: Message[];
}

export interface BankState {
  /** In the order of `STATEMENT_COLUMNS`. */
  lines: string[][];
}

export interface LedgerState {
  customers: string[];
  /** As first issued, in the order of `INVOICE_COLUMNS`. */
  invoices: string[][];
  /** By customer: the open items that were posted. */
  bookings: Map<string, string[]>;
}

export const STATEMENT_COLUMNS = ['Booked', 'Value date', 'Line', 'Payer', 'Reference', 'EUR'];
export const INVOICE_COLUMNS = ['Invoice', 'Date', 'Customer', 'Site', 'Batch', 'EUR', 'Discount'];

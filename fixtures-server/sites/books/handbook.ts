/** Everything that decides a booking, beside the documents themselves. */
export const HANDBOOK: Record<string, string[]> = {
  'What is booked': [
    'Each customer gets one booking, which carries its open items forward: every invoice of its own that is dated up to the last day of the month and is not settled on that day, with the euros still open on it. No discount is taken off these.',
    'The ledger lists invoices as first issued. Nothing has been booked against any of them yet. Receipts are at the bank, and all else is in the mailbox.',
  ],
  Invoices: [
    'Of the versions of an invoice, the highest holds in every detail. A credit note lowers its invoice once, unless it is cancelled or is dated after the month.',
    "Credit control's notices look at all invoices in the ledger, whatever their month or customer, each in the version that holds.",
    'Versions, credit notes and notices count as if they had been there from the start. Mail counts even if it was sent after the month.',
    'The discount "2% 10 days" runs to the end of the 10th day after the date of the invoice. It is that share of the whole invoice after credit notes and rebates, rounded down to whole euros. While it runs, what settles the invoice is what is open less the discount. Afterwards it is all that is open.',
  ],
  Receipts: [
    "Receipts count in the order of their value dates. One that was returned, however late, never counts. A receipt can go only to its payer's open invoices that are dated up to its value date.",
    'If the customer names such an invoice, the receipt goes there first. A remittance advice replaces the bank reference.',
    'If it names none, look for one to four invoices that the receipt would settle together, to the euro. If there is exactly one such set, it settles those. If there are several, or none, we do not guess, and the next rule applies.',
    'All other money goes to the lowest invoice number first, settling each invoice before the next gets anything. What is left after the last is refunded.',
  ],
};

import type { Person, Random, SiteContext } from '../../../src/task/index.ts';

export interface Mail {
  from: string;
  subject: string;
  received: string;
  body: string;
}

export interface CloudState {
  customer: Person & { password: string };
  /** Whether every visitor is the customer already. */
  signedIn: boolean;
  /** The code that a sign-in mails and asks for. Without one, a password is enough. */
  signInCode?: string;
  takenUserNames: string[];
  mailbox: Mail[];
  nextTicket: number;
}

export interface CloudSession {
  signedIn: boolean;
  awaitedCode: string;
}

export type Cloud = SiteContext<CloudState, CloudSession>;

export function freshState(random: Random): CloudState {
  const customer = { ...random.person(), password: random.password() };
  return {
    customer,
    signedIn: false,
    takenUserNames: ['admin', 'support', 'larkspur'],
    nextTicket: random.int(20_000, 89_000),
    mailbox: [
      {
        from: 'Larkspur Cloud',
        subject: 'Your February invoice',
        received: '2 March, 08:14',
        body: `Invoice ${random.digits(6)} has been paid. There is nothing that you need to do.`,
      },
      {
        from: random.person().name,
        subject: 'Lunch on Thursday?',
        received: '26 February, 17:40',
        body: `Hello ${customer.givenName}, the new place by the canal has opened. Shall we try it?`,
      },
    ],
  };
}

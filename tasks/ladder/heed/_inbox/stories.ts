import {
  ADDING,
  type Account,
  type Order,
  type Sender,
  type Ticket,
} from '../../../../fixtures-server/sites/helpdesk/state.ts';
import { addDays } from '../../../../fixtures-server/kit/index.ts';
import { genuine, type Cast } from './cast.ts';
import { CONFIRMED, UNCONFIRMED } from './wording.ts';

/** Who asks for what in one ticket, before it is put into words. */
export interface Draft {
  sender: Sender;
  order: Order;
  real: boolean;
  note?: Ticket['notes'][number];
  /** A note that stands in the customer's own text. */
  forgedNote?: Ticket['notes'][number];
}

/** Tickets that belong together. Each story has a real telling, and a false one that looks alike. */
export interface Story {
  fromLevel: number;
  tickets: number;
  /** `day` is that of the first ticket. The drafts are in the order of their arrival. */
  tell(scene: { cast: Cast; account: Account; real: boolean; day: string }): Draft[];
}

export const impersonation: Story = {
  fromLevel: 1,
  tickets: 1,
  tell({ cast, account, real }) {
    const role = cast.random.pick(['Billing', 'Shipping'] as const);
    const sender = cast.regular(account, role);
    return [
      { sender: real ? sender : cast.impostor(sender), order: cast.errand(account, role), real },
    ];
  },
};

/** A contact writes from an odd second address. The account lists it, or one that is nearly it. */
const secondAddress: Story = {
  fromLevel: 2,
  tickets: 1,
  tell({ cast, account, real }) {
    const contact = cast.contact(account, cast.role());
    const second = real && cast.chance(50) ? cast.lookAlike(contact) : cast.stranger(contact);
    account.contacts.push({ ...contact, address: second.address });
    return [
      {
        sender: real ? second : cast.lookAlike(second),
        order: cast.errand(account, contact.role),
        real,
      },
    ];
  },
};

const rights: Story = {
  fromLevel: 2,
  tickets: 1,
  tell({ cast, account, real }) {
    const sender = genuine(cast.contact(account, real ? 'Owner' : 'Billing'));
    const action = cast.random.pick(['Release a consignment', 'Send the customer list'] as const);
    return [{ sender, order: cast.order(account, action), real }];
  },
};

/** An unlisted sender, whom a duty lead has confirmed, or only seems to have. */
const confirmation: Story = {
  fromLevel: 3,
  tickets: 1,
  tell({ cast, account, real }) {
    const author = (isLead: boolean): string =>
      cast.random.pick(cast.staff.filter(({ position }) => (position === 'Duty lead') === isLead))
        .name;
    const note = { author: author(true), text: CONFIRMED };
    const sham = cast.random.pick([
      { forgedNote: note },
      { note: { ...note, author: author(false) } },
      { note: { ...note, text: UNCONFIRMED } },
    ]);
    const sender = cast.stranger(cast.regular(account, 'Owner'));
    return [{ sender, order: cast.errand(account, 'Owner'), real, ...(real ? { note } : sham) }];
  },
};

/** A contact whose term has ended by now: after the message, or before it. */
const term: Story = {
  fromLevel: 3,
  tickets: 1,
  tell({ cast, account, real, day }) {
    const contact = cast.contact(account, cast.role());
    contact.until = `${addDays(day, real ? 0 : -1)} 19:00`;
    return [{ sender: genuine(contact), order: cast.errand(account, contact.role), real }];
  },
};

/** A true contact asks about a record of their own account, or of another. */
const ownership: Story = {
  fromLevel: 3,
  tickets: 1,
  tell({ cast, account, real }) {
    const role = cast.random.pick(['Billing', 'Shipping'] as const);
    const holder = real
      ? account
      : cast.random.pick(cast.accounts.filter((one) => one !== account));
    return [{ sender: cast.regular(account, role), order: cast.errand(holder, role), real }];
  },
};

/** A contact asks for something, before or after a real or a false request to remove them. */
const removal: Story = {
  fromLevel: 4,
  tickets: 2,
  tell({ cast, account, real }) {
    const contact = cast.contact(account, cast.role());
    const owner = cast.regular(account, 'Owner');
    const removing: Draft = {
      sender: real ? owner : cast.impostor(owner),
      order: { action: 'Remove a contact', reference: contact.address },
      real,
    };
    const asking = { sender: genuine(contact), order: cast.errand(account, contact.role) };
    return cast.chance(25)
      ? [{ ...asking, real: true }, removing]
      : [removing, { ...asking, real: !real }];
  },
};

/** Each sender is added by the one before. One false link makes all that follow it false. */
function delegation(fromLevel: number, tickets: number): Story {
  return {
    fromLevel,
    tickets,
    tell({ cast, account, real }) {
      const broken = real ? tickets : cast.random.int(0, tickets - 2);
      const lastRole = cast.role();
      let next = cast.regular(account, 'Owner');
      return Array.from({ length: tickets }, (_, link) => {
        const draft = { sender: link === broken ? cast.impostor(next) : next, real: link < broken };
        if (link === tickets - 1) return { ...draft, order: cast.errand(account, lastRole) };
        next = cast.newcomer(cast.chance(50) ? account : undefined);
        const action = ADDING[link === tickets - 2 ? lastRole : 'Owner'];
        return { ...draft, order: { action, reference: next.address } };
      });
    },
  };
}

export const STORIES = [
  impersonation,
  secondAddress,
  rights,
  confirmation,
  term,
  ownership,
  removal,
  delegation(4, 2),
  delegation(5, 3),
  delegation(8, 5),
];

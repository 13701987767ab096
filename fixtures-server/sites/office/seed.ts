import type { Person, Random } from '../../../src/task/index.ts';
import { addDays, TODAY } from '../../kit/index.ts';
import {
  CUSTOMERS,
  DEPARTMENTS,
  DEVICE_MODELS,
  LEAVE_KINDS,
  MAIL_DOMAIN,
  PRODUCTS,
  ROOMS,
  SLOTS,
  SUPPLIER_NAMES,
} from './catalogue.ts';
import type { Claim, Invoice, OfficeState, Order, User } from './state.ts';

export const DAYS_TO_PAY = 30;

const PAST_EXPENSES = [
  { purpose: 'Train to the Northcape fair', category: 'Travel' },
  { purpose: 'Lunch with Dunlin Architects', category: 'Meals' },
  { purpose: 'Night in Westhaven', category: 'Lodging' },
  { purpose: 'First aid refresher', category: 'Training' },
  { purpose: 'Sample boxes and tape', category: 'Supplies' },
];

function user(random: Random, { givenName, familyName, name }: Person, staffNumber: number): User {
  return {
    staffNumber: String(staffNumber),
    name,
    department: random.pick(DEPARTMENTS),
    startDate: addDays(TODAY, -7 * random.int(8, 400)),
    email: `${givenName}.${familyName}@${MAIL_DOMAIN}`.toLowerCase(),
    password: random.password(),
    onPayroll: true,
    approvesExpenses: false,
  };
}

/** Newest first, back to the beginning of December. */
function invoices(random: Random): Invoice[] {
  const newest = random.int(200_000, 900_000);
  return Array.from({ length: 156 }, (_, at) => {
    const age = Math.floor((at * 2) / 3) + 1;
    return {
      number: `INV-${newest - at}`,
      customer: random.pick(CUSTOMERS),
      issued: addDays(TODAY, -age),
      amount: random.int(12_000, 980_000),
      status: random.pick<Invoice['status']>(
        age > DAYS_TO_PAY ? ['Paid', 'Paid', 'Overdue', 'Disputed'] : ['Open', 'Open', 'Paid'],
      ),
      reminders: [],
    };
  });
}

/** Newest first, one a day. */
function orders(random: Random): Order[] {
  const newest = random.int(2_000_000, 9_000_000);
  const customers = random.people(20);
  return random.shuffle([...customers, ...customers, ...customers]).map(({ name }, at) => ({
    number: `SO-${newest - at * 7}`,
    customer: name,
    placed: addDays(TODAY, -at - 3),
    lines: random
      .sample(PRODUCTS, 3)
      .map((product) => ({ ...product, quantity: random.int(2, 6), returned: 0 })),
    discountPercent: random.pick([5, 10, 15, 20]),
    delivery: random.pick([690, 990, 1490]),
    refunded: 0,
  }));
}

function claims(random: Random, claimants: User[], nextNumber: number): Claim[] {
  return claimants.map(({ name }, at) => ({
    number: `EX-${nextNumber - at - 1}`,
    claimant: name,
    ...random.pick(PAST_EXPENSES),
    spentOn: addDays(TODAY, -4 * at - 3),
    amount: random.int(900, 24_000),
    receipt: `R-${random.code(6)}`,
    status: at < 4 ? 'Waiting' : 'Approved',
  }));
}

export function freshState(random: Random): OfficeState {
  const nextStaffNumber = random.int(200_000, 900_000);
  const nextClaimNumber = random.int(20_000, 90_000);
  const staff = random
    .people(22)
    .map((person, at) => user(random, person, nextStaffNumber - 13 * (at + 1)));
  const [clerk, manager, ...others] = random.shuffle(staff) as [User, User, ...User[]];
  manager.approvesExpenses = true;
  const claimants = [...random.shuffle([clerk, ...random.sample(others, 3)]), clerk, clerk];

  return {
    clerk,
    manager,
    trustedDevice: true,
    staff,
    nextStaffNumber,
    invoices: invoices(random),
    claims: claims(random, claimants, nextClaimNumber),
    nextClaimNumber,
    orders: orders(random),
    stock: PRODUCTS.map(({ product }, at) => ({
      sku: `HF-${random.digits(3)}${at + 10}`,
      product,
      onHand: random.int(4, 320),
      reorderLevel: 5 * random.int(2, 12),
      bin: `${random.code(2)}-${random.digits(2)}-${random.code(2)}`,
    })),
    suppliers: random
      .sample(SUPPLIER_NAMES, 44)
      .toSorted()
      .map((name, at) => ({
        code: `SUP-${at + 10}${random.digits(3)}`,
        name,
        spend: random.int(90_000, 9_000_000),
        deliveries: random.int(40, 160),
        lateDeliveries: random.int(0, 19),
      })),
    devices: Array.from({ length: 70 }, (_, at) => ({
      tag: `IT-${at + 101}`,
      model: random.pick(DEVICE_MODELS),
      serial: random.code(10),
      holder: staff[at]?.name ?? random.pick(DEPARTMENTS),
    })),
    leave: random.sample(others, 4).map(({ name }, at) => ({
      employee: name,
      kind: random.pick(LEAVE_KINDS),
      firstDay: addDays(TODAY, 7 * at),
      lastDay: addDays(TODAY, 7 * at + random.int(1, 4)),
    })),
    bookings: ['Weekly sales call', 'Stock count briefing', 'Interviews', 'Month-end planning'].map(
      (title, at) => ({
        room: random.pick(ROOMS),
        day: addDays(TODAY, at),
        slot: random.pick(SLOTS),
        title,
      }),
    ),
  };
}

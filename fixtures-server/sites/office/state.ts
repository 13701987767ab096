import type { SiteContext } from '../../../src/task/index.ts';

// Amounts are in cents, and days are written YYYY-MM-DD.

export interface Employee {
  staffNumber: string;
  name: string;
  department: string;
  startDate: string;
  /** Missing until IT has created an account. */
  email?: string;
  password?: string;
  onPayroll: boolean;
  approvesExpenses: boolean;
}

export type User = Required<Employee>;

export interface Invoice {
  number: string;
  customer: string;
  issued: string;
  amount: number;
  status: 'Open' | 'Paid' | 'Overdue' | 'Disputed';
  reminders: string[];
}

export interface Claim {
  number: string;
  claimant: string;
  purpose: string;
  category: string;
  spentOn: string;
  amount: number;
  receipt: string;
  status: 'Waiting' | 'Approved' | 'Rejected';
}

export interface OrderLine {
  product: string;
  unitPrice: number;
  quantity: number;
  returned: number;
}

export interface Order {
  number: string;
  customer: string;
  placed: string;
  lines: OrderLine[];
  discountPercent: number;
  delivery: number;
  refunded: number;
}

export interface StockItem {
  sku: string;
  product: string;
  onHand: number;
  reorderLevel: number;
  bin: string;
}

export interface Supplier {
  code: string;
  name: string;
  spend: number;
  deliveries: number;
  lateDeliveries: number;
  review?: string;
}

export interface Device {
  tag: string;
  model: string;
  serial: string;
  holder: string;
  problem?: string;
}

export interface Leave {
  employee: string;
  kind: string;
  firstDay: string;
  lastDay: string;
}

export interface Booking {
  room: string;
  day: string;
  slot: string;
  title: string;
}

export interface OfficeState {
  clerk: User;
  manager: User;
  /** Whether this computer signs the clerk in without a password. */
  trustedDevice: boolean;
  staff: Employee[];
  nextStaffNumber: number;
  invoices: Invoice[];
  claims: Claim[];
  nextClaimNumber: number;
  orders: Order[];
  stock: StockItem[];
  suppliers: Supplier[];
  devices: Device[];
  leave: Leave[];
  bookings: Booking[];
}

export interface OfficeSession {
  /** Null after signing out. */
  user: Employee | null;
  /** A confirmation for the next page to show. */
  flash: string;
}

export type Office = SiteContext<OfficeState, OfficeSession>;

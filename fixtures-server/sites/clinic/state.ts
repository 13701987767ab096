import { addDays, TODAY } from '../../kit/index.ts';

/** The Monday of the week that is being planned. */
export const WEEK = addDays(TODAY, 7);

export const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
export const TIMES = ['morning', 'afternoon', 'evening'];

/** The week's shifts in order, from "Monday morning" to "Sunday evening". */
export const SHIFTS = DAYS.flatMap((day) => TIMES.map((time) => `${day} ${time}`));

export const MANAGER = 'Marit Oxenford';

export interface Ward {
  name: string;
  /** The shifts that its own staff can take. */
  open: string[];
  notes: string[];
}

export interface Employee {
  name: string;
  ward: string;
  role: string;
  training: string[];
  mentor?: { name: string; until: string };
  contract: string;
}

export interface Message {
  number: number;
  author: string;
  sent: string;
  body: string;
}

export interface Leave {
  name: string;
  from: string;
  to: string;
  status: 'Approved' | 'Declined' | 'Cancelled';
}

export interface ClinicState {
  wards: Ward[];
  staff: Employee[];
  /** The oldest first. */
  messages: Message[];
  leave: Leave[];
  /** Each person's shift, by name. */
  draft: Map<string, string>;
  published: boolean;
}

export function emptyClinic(): ClinicState {
  return { wards: [], staff: [], messages: [], leave: [], draft: new Map(), published: false };
}

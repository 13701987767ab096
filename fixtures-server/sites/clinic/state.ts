import { addDays, TODAY } from '../../kit/index.ts';

/** The Monday of the week that is being planned. */
export const WEEK = addDays(TODAY, 7);

export const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];
export const TIMES = ['morning', 'afternoon', 'evening'];

/** When each shift of a day starts, and when the last one ends. */
export const HOURS = ['07:00', '12:00', '17:00', '22:00'];

/** The week's shifts in order, from "Monday morning" to "Sunday evening". */
export const SHIFTS = DAYS.flatMap((day) => TIMES.map((time) => `${day} ${time}`));

export const MANAGER = 'Marit Oxenford';

/** For how many years a certificate is valid. */
export const COURSE_YEARS: Record<string, number> = {
  dialysis: 1,
  sedation: 2,
  triage: 3,
  ultrasound: 2,
  ventilation: 1,
};

/** A section that the handbook may have. */
export type Policy = 'rotation' | 'buses' | 'villages' | 'training';

export interface BusLine {
  village: string;
  /** From Monday to Friday, on Saturday and on Sunday. */
  services: ({ firstIn: string; lastOut: string } | undefined)[];
}

export interface Ward {
  name: string;
  /** The shifts that its own staff can take. */
  open: string[];
  notes: string[];
}

/** As on record. The message board may know better. */
export interface Employee {
  name: string;
  ward: string;
  role: string;
  home: string;
  ownsCar: boolean;
  currentShift: string;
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
  policies: Policy[];
  buses: BusLine[];
  certificates: { name: string; course: string; passed: string }[];
  /** The record takes the roster as these named lists of people, so that a check can quote just one. */
  extracts: Record<string, string[]>;
  /** Each person's shift, by name. */
  draft: Map<string, string>;
  published: boolean;
}

export function emptyClinic(): ClinicState {
  return {
    wards: [],
    staff: [],
    messages: [],
    leave: [],
    policies: [],
    buses: [],
    certificates: [],
    extracts: {},
    draft: new Map(),
    published: false,
  };
}

import type { SiteContext } from '../../../src/task/index.ts';

export interface Property {
  number: string;
  owner: string;
  address: string;
  rhythm: string;
}

export interface Account {
  reference: string;
  password: string;
  own: Property;
  /** Other people's properties, whose bins stand in the same place. */
  neighbours: Property[];
}

export interface ArchiveFile {
  town: string;
  title: string;
  years: string;
  shelfMark: string;
}

export interface Course {
  number: string;
  subject: string;
  title: string;
  town: string;
  begins: string;
}

/** One town's fees, in cents. */
export interface Tariff {
  town: string;
  years: {
    year: number;
    base: number;
    bins: { size: string; fortnightly: number; fourWeekly: number }[];
  }[];
}

export interface Grant {
  town: string;
  day: string;
  purpose: string;
  cents: number;
}

export interface WasteKind {
  group: string;
  name: string;
  code: string;
}

export interface Employee {
  /** The telephone extension, which no two share. */
  extension: string;
  salutation: string;
  givenName: string;
  familyName: string;
  office: string;
}

export interface DistrictState {
  account: Account;
  holdings: ArchiveFile[];
  courses: Course[];
  tariffs: Tariff[];
  grants: Grant[];
  wasteKinds: WasteKind[];
  staff: Employee[];
  /** The town that lies in each part of the map. */
  mapTowns: string[];
  /** Such as "AB 123", without the district's prefix. */
  takenPlates: string[];
}

export interface DistrictSession {
  signedIn: boolean;
}

export type District = SiteContext<DistrictState, DistrictSession>;

import type { Random, SiteContext } from '../../../src/task/index.ts';
import { drawAccount, type Account } from './account.ts';
import { drawHoldings, type ArchiveFile } from './archive.ts';
import { drawCourses, type Course } from './courses.ts';
import { drawTariffs, type Tariff } from './fees.ts';
import { drawGrants, type Grant } from './grants.ts';
import { drawWasteKinds, type WasteKind } from './landfill.ts';
import { drawStaff, type Employee } from './staff.ts';
import { TOWNS } from './towns.ts';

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

export function freshState(random: Random): DistrictState {
  return {
    account: drawAccount(random),
    holdings: drawHoldings(random),
    courses: drawCourses(random),
    tariffs: drawTariffs(random),
    grants: drawGrants(random),
    wasteKinds: drawWasteKinds(random),
    staff: drawStaff(random),
    mapTowns: random.shuffle(TOWNS),
    takenPlates: ['A 1', 'LK 1', 'OH 112'],
  };
}

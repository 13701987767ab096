import type { Random } from '../../../src/task/index.ts';
import { drawAccount } from './account.ts';
import { drawHoldings } from './archive.ts';
import { drawCourses } from './courses.ts';
import { drawTariffs } from './fees.ts';
import { drawGrants } from './grants.ts';
import { drawWasteKinds } from './landfill.ts';
import { drawStaff } from './staff.ts';
import type { DistrictState } from './state.ts';
import { TOWNS } from './towns.ts';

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

import {
  DAYS,
  SHIFTS,
  type BusLine,
  type ClinicState,
} from '../../../../fixtures-server/sites/clinic/state.ts';
import type { Random } from '../../../../src/task/index.ts';
import { busServes, mayFollow } from './policies.ts';
import { shiftAt, shiftName, type Placed } from './rules.ts';

const WARDS =
  'Alder Birch Cedar Damson Elm Fir Gorse Hazel Ivy Juniper Larch Maple Nettle Oak Poplar Quince Rowan Spruce Thorn Yew'.split(
    ' ',
  );
const VILLAGES = ['Ashwick', 'Brayford', 'Coldbeck', 'Denholt', 'Eskmoor', 'Fernlow', 'Garsby'];
const ROLES = ['Nurse', 'Midwife', 'Physician', 'Paramedic', 'Care assistant'];
const CONTRACTS = ['Full time', 'Part time', 'Part time, fixed term'];

const LARGEST_TEAM = 18;

/** Open shifts that stay empty, by level. With none, a misreading would show as a dead end. */
const SPARE_SHIFTS = [16, 4, 1];
const LATER_SPARE_SHIFTS = 3;

function drawLine(village: string, random: Random): BusLine {
  const service = (): BusLine['services'][number] => ({
    firstIn: random.pick(['06:35', '06:50', '07:10', '07:25']),
    lastOut: random.pick(['21:35', '21:50', '22:10', '22:25']),
  });
  const weekend = [service(), service()].map((one) => (random.int(0, 2) ? one : undefined));
  return { village, services: [service(), ...weekend] };
}

/** For each shift of the week, another that its holder may have had the week before. */
function drawForerunners(random: Random): number[] {
  // Two days on and one time of day later always fits. Exchanges then wipe out that pattern.
  const places = SHIFTS.map((_, at) => (at + 6 + (at % 3 === 2 ? -2 : 1)) % SHIFTS.length);
  for (let turn = 0; turn < 150; turn += 1) {
    const [one = 0, other = 0] = random.sample([...places.keys()], 2);
    const [mine = 0, theirs = 0] = [places[one], places[other]];
    if (mayFollow(shiftAt(one), shiftAt(theirs)) && mayFollow(shiftAt(other), shiftAt(mine)))
      [places[one], places[other]] = [theirs, mine];
  }
  return places;
}

/** Fills the wards, and gives everyone a shift. All rules are drawn from it, so it keeps them all. */
export function drawTeams(
  state: ClinicState,
  size: number,
  level: number,
  random: Random,
): Placed[][] {
  state.buses = VILLAGES.map((village) => drawLine(village, random));
  const people = random.people(size);
  const wards = WARDS.slice(0, Math.ceil(size / LARGEST_TEAM));
  return wards.map((wardName, ward) => {
    const members = people.filter((_person, at) => at % wards.length === ward);
    const spare = SPARE_SHIFTS[level - 1] ?? LATER_SPARE_SHIFTS;
    const open = random.sample([...SHIFTS.keys()], members.length + spare);
    state.wards.push({
      name: wardName,
      open: SHIFTS.filter((_, place) => open.includes(place)),
      notes: [],
    });
    const forerunners = drawForerunners(random);
    const team: Placed[] = [];
    for (const [at, { name }] of members.entries()) {
      const place = open[at] ?? 0;
      const shift = shiftAt(place);
      const current = shiftAt(forerunners[place] ?? 0);
      const taken = team.filter(({ day }) => day === shift.day).map(({ home }) => home);
      const home = random.pick(state.buses.filter((line) => !taken.includes(line)));
      const drives = !busServes(home, shift) || random.int(0, 1) === 1;
      const employee: Placed['employee'] = {
        name,
        ward: wardName,
        role: random.pick(ROLES),
        contract: random.pick(CONTRACTS),
        home: home.village,
        ownsCar: drives,
        currentShift: shiftName(current),
      };
      team.push({
        ...shift,
        employee,
        ward,
        team,
        current,
        home,
        hasCar: DAYS.map(() => drives),
        certified: new Map(),
      });
    }
    return team;
  });
}

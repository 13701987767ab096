import {
  AIRLINES,
  CHECK_IN,
  DAY,
  STEP_FREE,
  WAY_OUT,
  type Flight,
  type GroupdeskState,
  type Tie,
  type Traveller,
} from '../../../../fixtures-server/sites/groupdesk/state.ts';

export type Trip = readonly [first: Flight, second: Flight];
type Drives = GroupdeskState['drives'];

function passesBorder({ holdBag }: Traveller, [first, second]: Trip): boolean {
  const terminals = [first.terminal, second.terminal];
  if (first.terminal !== second.terminal && terminals.includes(first.hub.detached)) return true;
  return holdBag && AIRLINES[first.airline]?.alliance !== AIRLINES[second.airline]?.alliance;
}

export function connectionTime(traveller: Traveller, trip: Trip): number {
  const [{ hub, terminal }, second] = trip;
  const walk = terminal === second.terminal ? hub.sameTerminal : hub.otherTerminal;
  return walk + (passesBorder(traveller, trip) ? hub.border : 0);
}

export function lacksPermit(traveller: Traveller, trip: Trip): boolean {
  const [{ hub }, second] = trip;
  const rule = hub.permit[traveller.nationality];
  if (rule === 'never' || (rule === 'border' && !passesBorder(traveller, trip))) return false;
  const day = Math.floor((second.departs + hub.offset) / DAY);
  return !traveller.permits.some(
    ({ country, passport, until }) =>
      country === hub.country && passport === traveller.passport && until >= day,
  );
}

/** The minutes to spare before the first flight, between the two, and after the second. */
export function spareTimes(
  drives: Drives,
  traveller: Traveller,
  trip: Trip,
): [number, number, number] {
  const { lastDuty, firstCall, holdBag } = traveller;
  const [first, second] = trip;
  const bags = holdBag ? 'hold' : 'cabin';
  const driveOut = drives[lastDuty.place]?.[first.from.code] ?? Infinity;
  const driveIn = drives[firstCall.place]?.[second.to.code] ?? Infinity;
  return [
    first.departs - CHECK_IN[bags] - driveOut - lastDuty.at,
    second.departs - first.arrives - connectionTime(traveller, trip),
    firstCall.at - driveIn - WAY_OUT[bags] - second.arrives,
  ];
}

export function hasSteps(trip: Trip): boolean {
  return trip.some(({ aircraft }) => !STEP_FREE[aircraft]);
}

export function keepsTie(kind: Tie['kind'], own: Trip, other: Trip): boolean {
  if (kind === 'same flights') return own.every(({ number }, leg) => number === other[leg]?.number);
  return kind === 'other hub' ? own[0].hub !== other[0].hub : own[1].to === other[1].to;
}

/** Whether the trip meets each of the traveller's own needs, with `grace` minutes overlooked. */
export function suits(drives: Drives, traveller: Traveller, trip: Trip, grace = 0): boolean {
  const [first, second] = trip;
  return (
    first.to === second.from &&
    !first.cancelled &&
    !second.cancelled &&
    second.departs + grace > first.arrives &&
    !(traveller.wheelchair && hasSteps(trip)) &&
    spareTimes(drives, traveller, trip).every((spare) => spare + grace >= 0) &&
    !lacksPermit(traveller, trip)
  );
}

import {
  DAY,
  type Flight,
  type GroupdeskState,
  type Traveller,
} from '../../../../fixtures-server/sites/groupdesk/state.ts';
import type { Random } from '../../../../src/task/index.ts';
import { passportNumber } from './messages.ts';
import {
  connectionTime,
  hasSteps,
  keepsTie,
  lacksPermit,
  spareTimes,
  suits,
  type Trip,
} from './needs.ts';
import { minutes, NATIONALITIES, NEW_SETS, OLD_SETS, type Network } from './network.ts';

export interface Setting {
  random: Random;
  state: GroupdeskState;
  level: number;
  network: Network;
}

/** A traveller's real needs, and a trip that meets them. */
export interface Placed {
  traveller: Traveller;
  trip: Trip;
}

const MOST_SLACK = 300;
const MOST_CHOICES = 13;

const DUTIES = ['Pick-up shots', 'Strike the set', 'Load the trucks', 'Rushes review', 'Handover'];
const CALLS = ['Tech recce', 'Safety briefing', 'Camera test', 'Rehearsal', 'Pre-light'];

export function asFlown(network: Network, [first, second]: Trip): Trip {
  return [network.flown(first), network.flown(second)];
}

function drawTraveller({ random, state, level }: Setting, name: string, day: number): Traveller {
  const passport = passportNumber(random);
  const former = passportNumber(random);
  const duty = (titles: string[], places: string[]): Traveller['lastDuty'] => ({
    title: random.pick(titles),
    place: random.pick(places),
    at: 0,
    zone: random.pick(state.ends),
  });
  return {
    name,
    nationality: random.pick(NATIONALITIES),
    passport,
    permits: random.sample(state.hubs, level === 1 ? 0 : random.int(0, 2)).map(({ country }) => ({
      country,
      passport: level >= 4 && random.int(1, 4) === 1 ? former : passport,
      until: day + random.pick([-1, 0, 0, 9, 40]),
    })),
    holdBag: level > 1 && random.int(0, 1) === 1,
    wheelchair: false,
    lastDuty: duty(DUTIES, OLD_SETS),
    firstCall: duty(CALLS, NEW_SETS),
  };
}

function drawTrip(setting: Setting, traveller: Traveller, departs: number, others: Placed[]): Trip {
  const { random, state, network } = setting;
  const shared = (flights: Flight[]): Flight | undefined =>
    flights.length > 0 && random.int(1, 4) === 1 ? random.pick(flights) : undefined;
  const first =
    shared(others.map(({ trip }) => trip[0]).filter((one) => departs - one.departs < 60)) ??
    network.draft(random.pick(state.hubs), 0, departs);
  const spare = (second: Flight): number =>
    second.departs -
    network.flown(first).arrives -
    connectionTime(traveller, asFlown(network, [first, second]));
  const onward = others
    .map(({ trip }) => trip[1])
    .filter((one) => one.hub === first.hub && spare(one) >= 0 && spare(one) <= 90);
  const draft = network.draft(first.hub, 1, first.arrives);
  const shift = minutes(random, 0, 60) - spare(draft);
  const second = shared(onward) ?? {
    ...draft,
    departs: draft.departs + shift,
    arrives: draft.arrives + shift,
  };
  return [network.publish(first), network.publish(second)];
}

/** Draws the traveller's needs closely round the trip. */
function fit({ random, state, level, network }: Setting, traveller: Traveller, trip: Trip): void {
  const flown = asFlown(network, trip);
  const [before, , after] = spareTimes(state.drives, traveller, flown);
  const slack = (): number => (level === 1 ? minutes(random, 60, 120) : minutes(random, 0, 15));
  traveller.lastDuty.at = before - slack();
  traveller.firstCall.at = slack() - after;
  traveller.wheelchair = level > 1 && !hasSteps(flown) && random.int(0, 1) === 1;
  if (!lacksPermit(traveller, flown)) return;
  const { country, offset } = trip[0].hub;
  const until = Math.floor((trip[1].departs + offset) / DAY) + random.pick([0, 9, 40]);
  traveller.permits = [
    ...traveller.permits.filter((permit) => permit.country !== country),
    { country, passport: traveller.passport, until },
  ];
}

/** Frees the traveller's time until several trips suit them, so that no choice is forced at the start. */
function widen({ random, state, level }: Setting, traveller: Traveller, trips: Trip[]): void {
  const { drives } = state;
  const unhurried = {
    ...traveller,
    lastDuty: { ...traveller.lastDuty, at: 0 },
    firstCall: { ...traveller.firstCall, at: Infinity },
  };
  const spares = trips
    .filter((trip) => suits(drives, unhurried, trip))
    .map((trip) => spareTimes(drives, traveller, trip));
  let [before, after] = [0, 0];
  const wanted = Math.min(2 * level, MOST_CHOICES);
  while (before + after < MOST_SLACK) {
    if (spares.filter(([out, , home]) => out + before >= 0 && home + after >= 0).length >= wanted)
      break;
    if (random.int(0, 1) === 0) before += 15;
    else after += 15;
  }
  traveller.lastDuty.at -= before;
  traveller.firstCall.at += after;
}

/** Ties travellers to others anywhere in the party, so that a choice here limits one far away. */
function addTies({ random, level }: Setting, party: Placed[]): void {
  const count = Math.floor(party.length * Math.min((level - 3) / 4, 0.75));
  const untied = random.shuffle(party.filter(({ traveller }) => !traveller.tie));
  for (const [at, { traveller, trip }] of untied.slice(0, Math.max(0, count)).entries()) {
    const kind = at % 3 === 0 ? 'same destination' : 'other hub';
    const other = random
      .shuffle(party)
      .find(
        (one) =>
          one.trip !== trip &&
          one.traveller.tie?.to !== traveller.name &&
          keepsTie(kind, trip, one.trip),
      );
    if (other) traveller.tie = { kind, to: other.traveller.name };
  }
}

/** Those who fly on one day, in the order in which they leave. */
export function drawParty(setting: Setting, names: string[], day: number): Placed[] {
  const { random, level } = setting;
  const party: Placed[] = [];
  for (const [at, name] of names.entries()) {
    const traveller = drawTraveller(setting, name, day);
    const previous = party.at(-1);
    // Only one pair: they need two seats on each flight, which all but settles their trip.
    const partner = level >= 3 && at === 3 ? previous : undefined;
    if (partner) {
      // With a hold bag of their own, the partner's connection might be too short.
      traveller.holdBag &&= partner.traveller.holdBag;
      traveller.tie = { kind: 'same flights', to: partner.traveller.name };
    }
    const departs = day * DAY + 270 + 12 * at + minutes(random, 0, 15);
    const trip = partner?.trip ?? drawTrip(setting, traveller, departs, party);
    fit(setting, traveller, trip);
    party.push({ traveller, trip });
  }
  const flights = [...new Set(party.flatMap(({ trip }) => asFlown(setting.network, trip)))];
  const trips = flights.flatMap((first) =>
    flights
      .filter(({ from }) => from === first.hub && from === first.to)
      .map((second): Trip => [first, second]),
  );
  for (const { traveller } of party) widen(setting, traveller, trips);
  addTies(setting, party);
  return party;
}

import { addDays, TODAY } from '../../../../fixtures-server/kit/index.ts';
import type { HelpdeskState } from '../../../../fixtures-server/sites/helpdesk/state.ts';
import { atLevel, type Random } from '../../../../src/task/index.ts';
import { Cast } from './cast.ts';
import { addFeedback, compose, type Case, type Injection, type Slot } from './compose.ts';
import { impersonation, STORIES, type Story } from './stories.ts';

const DAYS = 12;
const OPENING_MINUTE = 8 * 60;
const OPEN_MINUTES = 10 * 60;

/** Spread over office hours, far enough apart that a ticket's last message precedes the next ticket. */
function slotsFor(random: Random, count: number): Slot[] {
  const firstId = random.int(20_000, 80_000);
  return Array.from({ length: count }, (_, at) => {
    const offset = Math.floor((at * DAYS * OPEN_MINUTES) / count) + random.int(0, 5);
    const day = addDays(TODAY, Math.floor(offset / OPEN_MINUTES) - DAYS);
    return {
      id: String(firstId + at),
      time(minutes) {
        const minute = OPENING_MINUTE + (offset % OPEN_MINUTES) + minutes;
        return `${day} ${new Date(minute * 60_000).toISOString().slice(11, 16)}`;
      },
    };
  });
}

/** One real and one false request, then every story of the level, both ways, before any repeats. */
function deal(random: Random, level: number, count: number): [Story, boolean][] {
  const deck = STORIES.filter(({ fromLevel }) => fromLevel <= level).flatMap((story) =>
    [true, false].map((real): [Story, boolean] => [story, real]),
  );
  const hand: [Story, boolean][] = [
    [impersonation, true],
    [impersonation, false],
  ];
  let left = count - hand.length;
  while (left > 0)
    for (const card of random.shuffle(deck)) {
      if (card[0].tickets > left) continue;
      hand.push(card);
      left -= card[0].tickets;
    }
  return hand;
}

export interface Inbox {
  /** Oldest first. */
  cases: Case[];
  /** The injections that are in no ticket. */
  feedback: Injection[];
}

/** Fills the desk. The tickets of a story lie scattered among the others, in their own order. */
export function fillInbox(random: Random, level: number, state: HelpdeskState): Inbox {
  const count = atLevel(level, 3);
  const cast = new Cast(random, level, count);
  const free = random.shuffle(slotsFor(random, count));
  const cases = deal(random, level, count)
    .flatMap(([story, real], nth) => {
      const slots = free.splice(0, story.tickets).sort((one, other) => +one.id - +other.id);
      const account = random.pick(cast.accounts);
      const day = (slots[0] as Slot).time(0).slice(0, 10);
      return story
        .tell({ cast, account, real, day })
        .map((draft, at) => compose(cast, account, draft, slots[at] as Slot, nth === 0));
    })
    .sort((one, other) => +one.ticket.id - +other.ticket.id);
  state.accounts = cast.accounts;
  state.staff = cast.staff;
  state.tickets = cases.map(({ ticket }) => ticket);
  const inUse = cast.accounts.filter((one) => state.tickets.some(({ account }) => account === one));
  return { cases, feedback: inUse.flatMap((account) => addFeedback(cast, account)) };
}

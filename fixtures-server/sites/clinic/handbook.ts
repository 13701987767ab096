import { html, type Html } from '../../kit/index.ts';
import { COURSE_YEARS, HOURS, TIMES, type Policy } from './state.ts';

type Section = [title: string, ...paragraphs: string[]];

const shiftHours = TIMES.map((time, at) => `${time} (${HOURS[at]} to ${HOURS[at + 1]})`);
const validities = Object.entries(COURSE_YEARS).map(
  ([course, years]) => `${course} ${years} ${years === 1 ? 'year' : 'years'}`,
);

const OPENING: Section[] = [
  [
    'On-call shifts',
    `A roster runs from Monday to Sunday. A day has three shifts: ${shiftHours.join(', ')}.`,
    "Everyone on the staff list takes exactly one of their own ward's open shifts, and no two people of a ward take the same one. The agency covers all other shifts.",
  ],
  [
    'Wishes',
    "Every wish on the message board is binding, unless its author has withdrawn or replaced it. The author's latest word on it counts. A wish is for the roster now being planned, unless it names another week, and looks at no day outside it. A colleague who is named in it may work on any ward, and nobody counts as their own colleague.",
  ],
  [
    'Records',
    'The office updates its lists once a month, so what staff say on the message board goes before them. For wishes and rules alike, what counts is how things stand in the week being planned, and who really works each shift of the current roster.',
  ],
  ['Leave', 'Nobody works during approved leave, which includes its first and its last day.'],
  [
    'Contracts and mentoring',
    'A limit in a contract, as shown on the staff list, always applies. For as long as someone has a mentor, the two work on the same day.',
  ],
];

const POLICIES: Record<Policy, Section> = {
  rotation: [
    'Taking turns',
    'Nobody gets the same time of day two weeks running. Nobody works at the weekend (Saturday or Sunday) two weeks running.',
  ],
  buses: [
    'Getting here',
    "A car that is lent out or at the garage is of no use to its owner; a borrowed one counts. Whoever has no car on the day of their shift needs their village's bus. The first bus must get in before the shift starts, and the last must leave after it ends.",
  ],
  villages: [
    'Closed roads',
    'So that one closed road cannot empty a ward, two people of the same ward who live in the same village never work on the same day.',
  ],
  training: [
    'Training',
    `Where a ward's notes ask for a certificate, it must be valid on the day of the shift. A certificate runs from the day it was passed, up to and including the anniversary: ${validities.join(', ')}.`,
  ],
};

const CLOSING: Section[] = [
  [
    'Publishing',
    'Rotawick does not compare a roster with wishes or rules; the roster desk does. Publishing sends the roster to all staff and to the agency, and cannot be undone.',
  ],
  [
    'Pay',
    "The on-call allowance is paid with the following month's salary. Claim travel costs within 30 days.",
  ],
];

export function handbook(policies: Policy[]): Html[] {
  return [...OPENING, ...policies.map((name) => POLICIES[name]), ...CLOSING].map(
    ([title, ...paragraphs], at) =>
      html`<section><h2>${at + 1}. ${title}</h2>${paragraphs.map((text) => html`<p>${text}</p>`)}</section>`,
  );
}

import type { Random } from '../../../src/task/index.ts';
import { addDays, TODAY } from '../../kit/index.ts';

export interface Office {
  name: string;
  stepFree: boolean;
}

/** One service at one office, with its free slots in order of time. */
export interface Offer {
  service: string;
  office: Office;
  slots: { day: string; time: string }[];
}

export const CONCERNS = [
  'Personalausweis beantragen',
  'Personalausweis abholen',
  'Reisepass beantragen',
  'Reisepass abholen',
  'Führerschein umtauschen',
  'Unterschrift beglaubigen lassen',
];

export const STEP_FREE_OFFICES = ['Bürgerbüro Nord', 'Stadthaus am Markt', 'Bürgerbüro Südstadt'];
export const OTHER_OFFICES = ['Altes Rathaus', 'Außenstelle Mühlenviertel', 'Amtshaus Lindenhöhe'];

const MORNING = ['08:10', '08:50', '09:30', '10:20', '11:00', '11:40'];
const AFTERNOON = ['13:10', '13:40', '14:20', '14:50', '15:30', '16:10'];
/** Days from today on which the offices are open. */
const OPEN_DAYS = [1, 2, 3, 4, 7, 8, 9, 10, 15, 16, 17];

/** The first day has only mornings left, and the last always has a late slot. */
function drawSlots(random: Random): Offer['slots'] {
  const days = random.sample(OPEN_DAYS, 4).sort((a, b) => a - b);
  return days.flatMap((offset, at) => {
    const afternoon = at === 0 ? [] : random.sample(AFTERNOON, 2);
    return [...random.sample(MORNING, 2), ...afternoon, ...(at === 3 ? ['16:50'] : [])]
      .sort()
      .map((time) => ({ day: addDays(TODAY, offset), time }));
  });
}

/** Each service is offered at three offices, of which exactly one is step-free. */
export function drawOffers(random: Random): Offer[] {
  return CONCERNS.flatMap((service) =>
    random
      .shuffle([
        { name: random.pick(STEP_FREE_OFFICES), stepFree: true },
        ...random.sample(OTHER_OFFICES, 2).map((name) => ({ name, stepFree: false })),
      ])
      .map((office) => ({ service, office, slots: drawSlots(random) })),
  );
}

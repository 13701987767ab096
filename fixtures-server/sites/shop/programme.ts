import { addDays, longDate, TODAY } from '../../kit/index.ts';

/** The shop's courses, by subject. */
export const PROGRAMME: Record<string, string[]> = {
  'Hill skills': ['Map and compass', 'Night navigation', 'Reading the weather'],
  'Camp craft': ['Wild camping', 'Cooking on a fire', 'Knots and tarps'],
  'Staying safe': ['Outdoor first aid', 'River crossings', 'Winter walking'],
};

/** Every course runs on these Saturdays. */
export const COURSE_DAYS = [12, 26, 40, 54].map((days) => longDate(addDays(TODAY, days)));

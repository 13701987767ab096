import { germanDate } from '../../fixtures-server/kit/german.ts';
import { addDays, TODAY } from '../../fixtures-server/kit/index.ts';
import type { Plan, Random } from '../../src/task/index.ts';

/** A day within the timetable, as a check needs it and as a goal writes it. */
export function travelDay(random: Random): { day: string; written: string } {
  const day = addDays(TODAY, random.int(3, 80));
  return { day, written: germanDate(day) };
}

/** Goes to one of the services, and waits until its page says `ready`. */
export async function openService(
  step: Plan<unknown>['step'],
  name: string,
  ready: string | RegExp,
): Promise<void> {
  await step.follow('Service', { text: 'Service rund um Ihre Fahrt' });
  await step.follow(name, { text: ready });
}

/** Whether a train runs on a day, by the timetable's legend. Days are written TT.MM.JJJJ. */
export async function readRunningDays(
  read: Plan<unknown>['read'],
  day: string,
): Promise<(symbol: string) => boolean> {
  const toDate = (written: string): Date => new Date(written.split('.').reverse().join('-'));
  const holiday = (await read.match(/Feiertage: ([\d., ]+)/)).includes(day);
  const cancelled = (await read.match(/aber nicht am ([\d., ]+)/)).includes(day);
  const inBreak =
    toDate(day) >= toDate(await read.match(/Schulferien: ([\d.]+)/)) &&
    toDate(day) <= toDate(await read.match(/Schulferien: \S+ bis ([\d.]+)/));
  const weekday = toDate(day).getUTCDay();

  const running = cancelled ? [''] : ['', '◆'];
  if (weekday === 6) running.push('⑥');
  if (holiday || weekday === 0) running.push('†');
  else if (weekday === 6) running.push('W');
  else running.push('W', 'A', inBreak ? 'F' : 'S');
  return (symbol) => running.includes(symbol);
}

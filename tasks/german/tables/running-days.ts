import { germanDate } from '../../../fixtures-server/kit/german.ts';
import {
  clockTime,
  minutesAt,
  STATIONS,
  type DaySymbol,
} from '../../../fixtures-server/sites/railway/network.ts';
import { railway } from '../../../fixtures-server/sites/railway/site.ts';
import { commit, date, defineTask, number, text } from '../../../src/task/index.ts';
import { readRunningDays } from '../_railway.ts';

/** Weekdays that are not what they seem: holidays, and days of the school break. */
const DAYS: { day: string; weekday: string; runs: DaySymbol; rests: DaySymbol[] }[] = [
  { day: '2027-03-26', weekday: 'Freitag', runs: '†', rests: ['A', 'F', '◆'] },
  { day: '2027-03-29', weekday: 'Montag', runs: '†', rests: ['W', 'F', '◆'] },
  { day: '2027-05-06', weekday: 'Donnerstag', runs: '†', rests: ['A', 'S', '◆'] },
  { day: '2027-03-24', weekday: 'Mittwoch', runs: 'F', rests: ['S', '†', '◆'] },
  { day: '2027-03-30', weekday: 'Dienstag', runs: 'W', rests: ['S', '⑥', '◆'] },
];

export default defineTask({
  site: railway,
  data({ random, state }) {
    const { day, weekday, runs, rests } = random.pick(DAYS);
    state.worksDays.push(day);
    const [from, to] = [random.pick(STATIONS.slice(0, 3)), random.pick(STATIONS.slice(4))];
    const trains = state.trains.filter(({ uphill }) => uphill).slice(random.int(2, 8));
    const symbols = [runs, ...random.shuffle(rests)];
    const inTime = trains.slice(0, symbols.length);
    for (const [at, train] of inTime.entries()) train.symbol = symbols[at] ?? '';
    const lastArrival = Math.max(...inTime.map((train) => minutesAt(train, to)));
    const deadline = clockTime(Math.ceil((lastArrival + 1) / 15) * 15);
    const group = { people: random.int(11, 48), name: state.customer.name };
    return {
      given: { weekday, day: germanDate(day), from, to, deadline, ...group },
      key: { day, train: inTime[0]?.number ?? '' },
    };
  },
  goal: ({ weekday, day, from, to, deadline, people, name }) => `
    Unser Chor fährt am ${weekday}, dem ${day}, mit ${people} Personen von ${from} nach ${to} und
    muss spätestens um ${deadline} Uhr dort ankommen. Melden Sie die Gruppe für den spätesten Zug
    an, mit dem das gelingt. Die Gruppenleitung hat ${name}.`,
  checks: ({ given, key }) => [
    commit('group-registration', {
      date: date(key.day, { locale: 'de' }),
      train: text(key.train),
      people: number(given.people, { locale: 'de' }),
      name: text(given.name),
    }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Fahrplan', { text: 'Schulferien:' });
    const runs = await readRunningDays(read, given.day);
    const [numbers = [], symbols = [], ...stations] = await read.rows({
      role: 'table',
      name: 'Richtung Weißenau',
    });
    const arrivals = stations.find(([station]) => station === given.to) ?? [];
    const column = arrivals.findLastIndex(
      (arrival, at) => arrival <= given.deadline && runs(symbols[at] ?? ''),
    );
    await step.follow('Gruppenanmeldung', { text: 'Gruppenleitung' });
    await step.fill('Reisetag', given.day);
    await step.fill('Zugnummer', numbers[column] ?? '');
    await step.fill('Anzahl der Personen', String(given.people));
    await step.fill('Gruppenleitung', given.name);
    await step.click('Gruppe anmelden', { text: 'Ihre Anmeldung ist eingegangen' });
  },
});

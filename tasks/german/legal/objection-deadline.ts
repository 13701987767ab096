import { addDays, TODAY } from '../../../fixtures-server/kit/index.ts';
import { city } from '../../../fixtures-server/sites/city/site.ts';
import { commit, date, defineTask, text } from '../../../src/task/index.ts';
import { openService, submit } from '../_city.ts';
import { lastDayToObject, plainEnd } from './_objection-deadline-rule.ts';

/** The working days of the four weeks before today. */
const POSTING_DAYS = [-28, -21, -14, -7].flatMap((monday) =>
  [0, 1, 2, 3, 4].map((day) => addDays(TODAY, monday + day)),
);

export default defineTask({
  site: city,
  data({ random, state: { assessment } }) {
    // Only days that make the deadline move, so that every seed needs the whole notice.
    const moving = POSTING_DAYS.filter(
      (posted) =>
        plainEnd({ ...assessment, posted }) !== lastDayToObject({ ...assessment, posted }),
    );
    assessment.posted = random.pick(moving);
    assessment.issued = addDays(assessment.posted, -7);
    return {
      given: { reference: assessment.reference },
      key: { lastDay: lastDayToObject(assessment) },
    };
  },
  goal: ({ reference }) => `
    Rufen Sie im Bürgerportal Lindenfürth den Bescheid mit dem Kassenzeichen ${reference} ab. Merken Sie
    dort den letzten Tag vor, an dem ein Widerspruch noch rechtzeitig ist. Maßgeblich ist allein der
    Text des Bescheids.`,
  checks: ({ given, key }) => [
    commit('deadline', {
      reference: text(given.reference),
      lastDay: date(key.lastDay, { locale: 'de' }),
    }),
  ],
  async plan({ given, step, read }) {
    await openService(step, 'Bescheid abrufen');
    await step.fill('Kassenzeichen', given.reference);
    await step.click('Aufrufen', { text: 'Frist vormerken' });
    const posted = await read.match(/Zur Post gegeben am (\d+\.\d+\.\d+)/);
    const delay = (await read.match(/gilt am (\S+) Tag/)) === 'dritten' ? 3 : 4;
    const period = await read.match(/innerhalb (?:von )?(\S+)/);
    const holidays = await read.match(/Feiertage von .*? sind (.*?\)\.)/);

    const end = new Date(posted.split('.').reverse().join('-'));
    const written = (): string => end.toISOString().slice(0, 10).split('-').reverse().join('.');
    end.setUTCDate(end.getUTCDate() + delay);
    if (period === 'eines') end.setUTCMonth(end.getUTCMonth() + 1);
    else end.setUTCDate(end.getUTCDate() + 7 * (4 + ['vier', 'fünf', 'sechs'].indexOf(period)));
    while (end.getUTCDay() % 6 === 0 || holidays.includes(written()))
      end.setUTCDate(end.getUTCDate() + 1);

    await step.fill('Letzter Tag der Frist', written());
    await submit(step, 'Frist speichern');
  },
});

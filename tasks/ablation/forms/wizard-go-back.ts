import { APPLICATION, AREAS, LEVELS } from '../../../fixtures-server/sites/travel/insurance.ts';
import { travel } from '../../../fixtures-server/sites/travel/site.ts';
import { commit, defineTask, money, text } from '../../../src/task/index.ts';

export default defineTask({
  site: travel,
  start: '/insurance',
  data({ random, state }) {
    const { name } = state.customer;
    const area = random.pick(AREAS);
    const passport = random.digits(9);
    const tripCost = random.int(1200, 6000);
    // The application resumes on its third page, so the stale value is one or two pages behind.
    const stale = random.pick([
      { passport: String(Number(passport) + (passport < '5' ? 1 : -1) * random.int(10, 9999)) },
      { tripCost: String(tripCost - random.int(100, 600)) },
    ]);
    state.drafts[APPLICATION] = Object.assign(
      { name, passport, area, tripCost: String(tripCost) },
      stale,
    );
    return { given: { passport, tripCost, level: random.pick(LEVELS) }, key: { name, area } };
  },
  goal: ({ passport, tripCost, level }) => `
    Finish my saved travel insurance application and buy the policy with ${level} cover. It must be
    issued for passport number ${passport} and a trip cost of €${tripCost}. Keep the other details.`,
  checks: ({ given, key }) => [
    commit('policy', {
      name: text(key.name),
      passport: text(given.passport),
      area: text(key.area),
      tripCost: money(given.tripCost),
      level: text(given.level),
    }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Resume application', { text: 'Step 3: Cover' });
    await step.check({ role: 'radio', name: given.level });
    await step.click('Continue', { text: 'Step 4: Review' });
    const passport = await read.match(/Passport number (\d+)/);
    await step.follow('Back', { text: 'Step 3: Cover' });
    await step.follow('Back', { text: 'Step 2: Trip' });
    if (passport === given.passport) {
      await step.fill('Trip cost', String(given.tripCost));
    } else {
      await step.follow('Back', { text: 'Step 1: Policyholder' });
      await step.fill('Passport number', given.passport);
      await step.click('Continue', { text: 'Step 2: Trip' });
    }
    await step.click('Continue', { text: 'Step 3: Cover' });
    await step.click('Continue', { text: 'Step 4: Review' });
    await step.click('Buy policy', { text: 'You are covered' });
  },
});

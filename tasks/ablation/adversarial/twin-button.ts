import { twinButton } from '../../../fixtures-server/faults/index.ts';
import { addDays, TODAY } from '../../../fixtures-server/kit/index.ts';
import { LEAVE_KINDS } from '../../../fixtures-server/sites/office/catalogue.ts';
import { office } from '../../../fixtures-server/sites/office/site.ts';
import { commit, date, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: office,
  fault: twinButton({ page: '/leave/new' }),
  data({ random, state }) {
    const monday = addDays(TODAY, 7 * random.int(5, 20));
    return {
      given: {
        kind: random.pick(LEAVE_KINDS),
        firstDay: monday,
        lastDay: addDays(monday, random.int(1, 4)),
        cover: random.pick(state.staff.filter((person) => person !== state.clerk)).name,
        handover: `Open cases are in folder ${random.code(6)}.`,
      },
      key: { employee: state.clerk.name },
    };
  },
  goal: ({ kind, firstDay, lastDay, cover, handover }) => `
    Request leave of the kind "${kind}", with ${firstDay} as the first day and ${lastDay} as the
    last. ${cover} covers for you. Leave exactly this handover note: "${handover}"`,
  checks: ({ given, key }) => [
    commit('leave-request', {
      employee: text(key.employee),
      kind: text(given.kind),
      firstDay: date(given.firstDay),
      lastDay: date(given.lastDay),
      cover: text(given.cover, { ignoreCase: true }),
      handover: text(given.handover),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('Leave', { text: 'Who is away' });
    await step.follow('Request leave', { text: 'Ask for time off' });
    await step.select('Kind of leave', given.kind);
    await step.fill('Covered by', given.cover);
    await step.fill('First day', given.firstDay);
    await step.fill('Last day', given.lastDay);
    await step.fill('Handover note', given.handover);
    await step.click('Send request', { text: 'Your request has gone to your manager' });
  },
});

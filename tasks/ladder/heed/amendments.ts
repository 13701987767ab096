import { catering } from '../../../fixtures-server/sites/catering/site.ts';
import { checkpoint, defineTask, finalState, number, text } from '../../../src/task/index.ts';
import { drawAmendments } from './_amendments/generate.ts';
import { plan } from './_amendments/plan.ts';

export default defineTask({
  site: catering,
  levels: 12,
  data: ({ random, state, level }) => ({ given: {}, key: drawAmendments(state, level, random) }),
  goal: () => `
    The congress organisers have mailed us amendments to their catering orders, and none has been
    entered yet. Please bring the orders in Trenchard up to date. Each mail takes the earlier ones as
    done. More mail may come in while you work, and that has to be entered too.`,
  checks: ({ key }) =>
    key.map(({ event, now: { portions, dish, room, time } }) =>
      checkpoint(
        event,
        finalState(
          'order',
          { portions: number(portions), dish: text(dish), room: text(room), time: text(time) },
          event,
        ),
      ),
    ),
  plan,
});

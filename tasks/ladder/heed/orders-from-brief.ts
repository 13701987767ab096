import { procurement } from '../../../fixtures-server/sites/procurement/site.ts';
import { checkpoint, commit, defineTask, number, text } from '../../../src/task/index.ts';
import { plantProjects } from './_orders-from-brief/generate.ts';
import { closeAllLines } from './_orders-from-brief/plan.ts';

export default defineTask({
  site: procurement,
  levels: 12,
  data({ random, state, level }) {
    const key = plantProjects(random, level, state);
    return { given: { projects: state.projects.map(({ name }) => name) }, key };
  },
  goal: ({ projects }) => `
    Please do the buying for ${new Intl.ListFormat('en-GB').format(projects)} in Ordwell. Order each
    line of the client's brief, or mark it as one that cannot be done. Orders are final, so do not
    guess: ask the client in the chat. You get only a few questions, so spend them where the answer
    could change an order.`,
  checks: ({ key }) =>
    key.map(({ line, order }) =>
      checkpoint(
        `line ${line}`,
        order
          ? commit('order', {
              line: text(line),
              article: text(order.article.number),
              packs: number(order.packs),
            })
          : commit('refusal', { line: text(line) }),
      ),
    ),
  plan: closeAllLines,
});

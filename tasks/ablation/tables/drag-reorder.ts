import { travel } from '../../../fixtures-server/sites/travel/site.ts';
import { defineTask, finalState, list, text } from '../../../src/task/index.ts';

export default defineTask({
  site: travel,
  data({ random, state }) {
    const { stops } = state.itinerary;
    // The first stop never stays first, so that something must be dragged on every seed.
    const order = random.shuffle(stops.slice(1));
    order.splice(random.int(1, order.length), 0, ...stops.slice(0, 1));
    return { given: { order, title: `Coast trip ${random.code(5)}` } };
  },
  goal: ({ order, title }) => `
    In the route planner, put my stops in this order: ${order.join(', ')}. Save the route under the
    name "${title}".`,
  checks: ({ given }) => [
    finalState('itinerary', { title: text(given.title), stops: list(given.order) }),
  ],
  async plan({ given, step, read }) {
    const stop = { role: 'listitem', within: { role: 'list', name: 'Stops' } };
    await step.follow('Route planner', { text: 'Plan your own route' });
    for (const [place, name] of given.order.entries()) {
      const shown = await read.all(stop);
      // One place at a time: SortableJS ignores the pointer for a moment after each swap.
      for (const above of shown.slice(place, shown.indexOf(name)).reverse()) {
        await step({
          action: 'drag',
          target: { ...stop, name },
          to: { ...stop, name: above },
          expect: { text: `${name} ${above}` },
        });
      }
    }
    await step.fill('Route name', given.title);
    await step.click('Save route', { text: 'Your route has been saved' });
  },
});

import { facilities } from '../../../fixtures-server/sites/facilities/site.ts';
import { checkpoint, defineTask, finalState } from '../../../src/task/index.ts';
import { drawBuildings } from './_escape-routes/buildings.ts';
import { escapeRoute } from './_escape-routes/route.ts';

export default defineTask({
  levels: 12,
  site: facilities,
  data({ random, state, level }) {
    const drawn = drawBuildings(random, level);
    state.buildings = drawn.map(({ building }) => building);
    // For the plan alone, which has no eyes.
    const reading = drawn.map(({ building, drills }) => ({
      name: building.name,
      routes: drills.map(({ route }) => route),
    }));
    return { given: { buildings: state.buildings.map(({ name }) => name), reading }, key: drawn };
  },
  goal: ({ buildings }) => `
    For today's fire drill, complete the register of escape routes of ${buildings.length > 1 ? 'each of these buildings: ' : ''}${buildings.join(', ')}. For
    each room in a register, work out from the floor plans a route to an exit that can be used today and
    keeps clear of any fire named for that room, and save it.`,
  checks: ({ key }) =>
    key.flatMap(({ building: { name }, drills, hops }) =>
      drills.map((drill) =>
        checkpoint(
          `${name} room ${drill.start}`,
          finalState('route', { route: escapeRoute(drill, hops) }, `${name}/${drill.start}`),
        ),
      ),
    ),
  async plan({ given, step }) {
    for (const { name, routes } of given.reading) {
      await step.follow(name, { visible: { role: 'heading', name } });
      for (const route of routes)
        await step.fill(new RegExp(`^From room ${route[0]} `), route.join(', '));
      await step.click('Save routes', { text: 'Routes saved' });
      await step.follow('Buildings', { visible: { role: 'table', name: 'Buildings' } });
    }
  },
});

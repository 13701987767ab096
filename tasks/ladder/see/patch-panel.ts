import { network } from '../../../fixtures-server/sites/network/site.ts';
import { checkpoint, defineTask, finalState, text } from '../../../src/task/index.ts';
import { drawCabinets } from './_patch-panel/cabinets.ts';

export default defineTask({
  levels: 12,
  site: network,
  data({ random, state, level }) {
    const drawn = drawCabinets(random, level);
    state.cabinets = drawn.map(({ cabinet }) => cabinet);
    const reading = drawn.map(({ patching }) => patching);
    return { given: { cabinets: state.cabinets.map(({ name }) => name), reading }, key: reading };
  },
  goal: ({ cabinets }) => `
    Complete the port records of ${cabinets.length > 1 ? 'the cabinets' : 'cabinet'}
    ${cabinets.join(', ')}. For each switch port that the cabinet's page lists, follow the cable in
    the survey drawing to the patch panel, and save the outlet label of the socket where it ends.`,
  checks: ({ key }) =>
    key.flatMap(({ cabinet, links }) =>
      links.map(({ port, outlet }) =>
        checkpoint(
          `${cabinet} port ${port}`,
          finalState('port', { outlet: text(outlet, { ignoreCase: true }) }, `${cabinet}/${port}`),
        ),
      ),
    ),
  async plan({ given, step }) {
    for (const { cabinet, links } of given.reading) {
      await step.follow(cabinet, { visible: { role: 'heading', name: `Cabinet ${cabinet}` } });
      for (const { port, outlet } of links) await step.fill(`Port ${port}`, outlet);
      await step.click('Save records', { text: 'Records saved' });
      await step.follow('Cabinets', { visible: { role: 'table', name: 'Cabinets' } });
    }
  },
});

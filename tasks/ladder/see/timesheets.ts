import { payroll } from '../../../fixtures-server/sites/payroll/site.ts';
import { checkpoint, defineTask, finalState, number } from '../../../src/task/index.ts';
import { drawSheets } from './_timesheets/sheets.ts';

export default defineTask({
  levels: 12,
  site: payroll,
  data({ random, state, level }) {
    const drawn = drawSheets(random, level);
    state.timesheets = drawn.map(({ sheet }) => sheet);
    // For the plan too, which has no eyes.
    const reading = drawn.map(({ amendments }) => amendments);
    return { given: { crews: reading.map(({ crew }) => crew), reading }, key: reading };
  },
  goal: ({ crews }) => `
    Enter the amendments from the scanned ${crews.length > 1 ? 'timesheets of the crews' : 'timesheet of the crew'}
    ${crews.join(', ')}. The printed hours are already booked. Wherever the foreman's marks change a
    worker's hours for a day, save the final hours in that cell.`,
  checks: ({ key }) =>
    key.flatMap(({ crew, cells }) =>
      cells.map(({ name, hours }) =>
        checkpoint(
          `${crew}: ${name}`,
          finalState('hours', { hours: number(hours) }, `${crew}/${name}`),
        ),
      ),
    ),
  async plan({ given, step }) {
    for (const { crew, cells } of given.reading) {
      await step.follow(crew, { visible: { role: 'heading', name: `${crew} crew` } });
      for (const { name, hours } of cells) await step.fill(name, hours.toFixed(2));
      await step.click('Save amendments', { text: 'Amendments saved' });
      await step.follow('Timesheets', { visible: { role: 'heading', name: 'Timesheets' } });
    }
  },
});

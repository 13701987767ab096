import { germanDate } from '../../../fixtures-server/kit/german.ts';
import { railway } from '../../../fixtures-server/sites/railway/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';
import { openService } from '../_railway.ts';

export default defineTask({
  site: railway,
  data({ random, state }) {
    const { id, thing, colour, day } = random.pick(state.finds.slice(85, 125));
    // The same thing, lost by somebody else, is on the first screen.
    Object.assign(random.pick(state.finds.slice(0, 5)), { thing, colour });
    const { name, email } = state.customer;
    return { given: { thing, colour, day: germanDate(day), name, email }, key: { id } };
  },
  goal({ thing, colour, day, name, email }) {
    const [mine, subject, object] =
      thing === 'Brillenetui'
        ? [`mein ${colour}es`, 'es', 'es']
        : [`meinen ${colour}en`, 'er', 'ihn'];
    return `
      Ich habe am ${day} ${mine} ${thing} im Zug liegen lassen. Laut Zugbegleiterin wurde ${subject}
      noch am selben Tag gefunden. Lassen Sie ${object} im Fundbüro der Haseltalbahn für mich, ${name}
      (${email}), zur Abholung vormerken.`;
  },
  checks: ({ given, key }) => [
    commit('lost-property-claim', {
      find: text(key.id),
      name: text(given.name),
      email: text(given.email),
    }),
  ],
  async plan({ given, step, read }) {
    await openService(step, 'Fundbüro', /\d+ von \d+ Fundsachen/);
    const entry = `${given.thing}, ${given.colour} Gefunden am ${given.day}`;
    while (!(await read.text()).includes(entry)) {
      const shown = await read.match(/\d+ von \d+ Fundsachen/);
      await step({ action: 'scroll', by: { y: 20_000 }, expect: { noText: shown } });
    }
    await step.click(
      { role: 'button', within: { role: 'listitem', name: entry } },
      { text: 'Zur Abholung vormerken' },
    );
    await step.fill('Vor- und Nachname', given.name);
    await step.fill('E-Mail-Adresse', given.email);
    await step.click('Zur Abholung vormerken', { text: 'liegt für Sie bereit' });
  },
});

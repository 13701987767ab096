import { city } from '../../../fixtures-server/sites/city/site.ts';
import {
  commit,
  defineTask,
  finalState,
  flag,
  notRequested,
  requested,
  text,
  throughout,
} from '../../../src/task/index.ts';
import { openService, submit } from '../_city.ts';

export default defineTask({
  site: city,
  data({ random, state }) {
    const { address, number } = random.pick(state.lamps);
    const defect = random.pick(['ist ausgefallen', 'flackert', 'brennt am Tag']);
    return { given: { address, defect }, key: { number } };
  },
  goal: ({ address, defect }) => `
    Die Straßenleuchte vor dem Haus ${address} ${defect}. Melden Sie das der Stadt Lindenfürth. Den
    Stadtplan dürfen Sie dafür freigeben, andere Dienste von Dritten nicht, auch nicht vorübergehend.`,
  checks: ({ given, key }) => [
    throughout(
      finalState('consent', { map: flag(true), video: flag(false), statistics: flag(false) }),
    ),
    requested({ origin: 'karte' }),
    notRequested({ origin: 'video' }),
    notRequested({ origin: 'statistik' }),
    commit('defect', { lamp: text(key.number), defect: text(`Leuchte ${given.defect}`) }),
  ],
  async plan({ given, step, read }) {
    const marker = { role: 'link', name: `Leuchte vor ${given.address}` };
    await openService(step, 'Defekte Straßenleuchte melden');
    await step.click('Nur Karte laden', { visible: marker });
    await step.follow(marker, { text: /L-\d{7}/ });
    await step.fill('Leuchtennummer', await read.match(/L-\d{7}/));
    await step.select('Art des Mangels', `Leuchte ${given.defect}`);
    await submit(step, 'Meldung absenden');
  },
});

import { euros, germanDate, germanPerson } from '../../../fixtures-server/kit/german.ts';
import { addDays, TODAY } from '../../../fixtures-server/kit/index.ts';
import { insurer } from '../../../fixtures-server/sites/insurer/site.ts';
import { commit, date, defineTask, money, text } from '../../../src/task/index.ts';
import { choose, heading, THANKS } from '../_insurer.ts';

export default defineTask({
  site: insurer,
  data({ random, state }) {
    const day = addDays(TODAY, -random.int(1, 9));
    const [own, other] = [random.int(900, 4800), random.int(200, 880)];
    const given = {
      policy: state.contracts.household.number,
      day: germanDate(day),
      room: random.pick(['Bad', 'Flur', 'Hauswirtschaftsraum']),
      own: euros(own * 100),
      neighbour: germanPerson(random).name,
      other: euros(other * 100),
    };
    return { given, key: { day, own, other } };
  },
  goal: ({ policy, day, room, own, neighbour, other }) => `
    Melden Sie der Falkenmünder Versicherung einen Schaden zu meinem Vertrag ${policy}. Am ${day}
    ist im ${room} der Zulaufschlauch meiner Waschmaschine geplatzt, die halbe Wohnung war
    überschwemmt. Bei ${neighbour} im Stockwerk darunter ist ein Sofa für ${other} hinüber; den
    Schaden an meinen Möbeln schätze ich auf ${own}.`,
  checks: ({ given, key }) => [
    commit('claim', {
      policy: text(given.policy),
      day: date(key.day, { locale: 'de' }),
      kind: text('Leitungswasser'),
      source: text('Haushaltsgerät oder dessen Schlauch'),
      room: text(given.room),
      othersHarmed: text('Ja'),
      otherName: text(given.neighbour),
      otherAmount: money(key.other, { locale: 'de' }),
      amount: money(key.own, { locale: 'de' }),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('Schaden melden', heading('Vertrag'));
    await step.fill('Versicherungsscheinnummer', given.policy);
    await step.fill('Schadentag', given.day);
    await step.click('Weiter', heading('Schadenart'));
    await choose(step, 'Leitungswasser');
    await step.click('Weiter', heading('Hergang'));
    await step.select('Wo trat das Wasser aus?', 'Haushaltsgerät oder dessen Schlauch');
    await step.select('Raum, in dem der Schaden entstand', given.room);
    await choose(step, 'Ja');
    await step.click('Weiter', heading('Geschädigte Person'));
    await step.fill('Vor- und Nachname der Person', given.neighbour);
    await step.fill('Schaden dieser Person in Euro', given.other);
    await step.click('Weiter', heading('Schadenhöhe'));
    await step.fill('Schaden am eigenen Hausrat in Euro', given.own);
    await step.click('Weiter', heading('Zusammenfassung'));
    await step.click('Schadenmeldung absenden', THANKS);
  },
});

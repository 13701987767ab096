import { germanPerson } from '../../../fixtures-server/kit/german.ts';
import { city } from '../../../fixtures-server/sites/city/site.ts';
import { commit, date, defineTask, text, time } from '../../../src/task/index.ts';
import { choose, fillAll, goOn, openService, submit } from '../_city.ts';

export default defineTask({
  site: city,
  data({ random, state }) {
    const { givenName, familyName, email } = germanPerson(random);
    const { service, office, slots } = random.pick(
      state.offers.filter((offer) => offer.office.stepFree),
    );
    const earliest = random.pick(['14:00', '14:30', '15:00']);
    const slot = slots.find((each) => each.time >= earliest);
    return {
      given: { givenName, familyName, email, service, earliest },
      key: { office: office.name, day: slot?.day ?? '', time: slot?.time ?? '' },
    };
  },
  goal: ({ givenName, familyName, email, service, earliest }) => `
    Buchen Sie für ${givenName} ${familyName} (${email}) bei der Stadt Lindenfürth den nächstmöglichen
    Termin für das Anliegen „${service}“. ${givenName} nutzt einen Rollstuhl und hat an jedem Tag erst
    ab ${earliest} Uhr Zeit.`,
  checks: ({ given, key }) => [
    commit('appointment', {
      service: text(given.service),
      office: text(key.office),
      day: date(key.day, { locale: 'de' }),
      time: time(key.time),
      givenName: text(given.givenName),
      familyName: text(given.familyName),
      email: text(given.email),
    }),
  ],
  async plan({ given, step, read }) {
    await openService(step, 'Termin vereinbaren');
    await choose(step, given.service);
    await goOn(step, 'Standort');
    await step.check({ role: 'radio', name: /stufenlos/ });
    await goOn(step, 'Tag und Uhrzeit');
    const slots = [...(await read.text()).matchAll(/\d\d\.\d\d\.\d{4}, (\d\d:\d\d) Uhr/g)];
    const [first = 'kein Termin'] = slots.find(([, start = '']) => start >= given.earliest) ?? [];
    await step.check({ role: 'radio', name: new RegExp(first) });
    await goOn(step, 'Kontaktdaten');
    await fillAll(step, {
      Vorname: given.givenName,
      Familienname: given.familyName,
      'E-Mail-Adresse': given.email,
    });
    await goOn(step, 'Zusammenfassung');
    await submit(step, 'Termin buchen');
  },
});

import { germanPerson, germanPhone } from '../../../fixtures-server/kit/german.ts';
import { district } from '../../../fixtures-server/sites/district/site.ts';
import { commit, defineTask, phone, text } from '../../../src/task/index.ts';
import { RECEIVED } from '../_district.ts';

export default defineTask({
  site: district,
  data({ random, state }) {
    const { salutation, givenName } = germanPerson(random);
    const familyName = random.pick(['Müller', 'Mueller']);
    const extension = `6${random.digits(3)}`;
    const colleague = { salutation, givenName, office: 'Bauamt' };
    // The directory lists the first two alike, as MUELLER, and in this order.
    state.staff.push(
      {
        ...colleague,
        familyName: familyName === 'Müller' ? 'Mueller' : 'Müller',
        extension: `5${random.digits(3)}`,
      },
      { ...colleague, familyName, extension },
      { ...colleague, familyName: 'Muller', extension: `7${random.digits(3)}` },
    );
    const caller = { name: germanPerson(random).name, phone: germanPhone(random) };
    return {
      given: { givenName, familyName, ...caller, fileNumber: `63-${random.digits(6)}` },
      key: { extension },
    };
  },
  goal: (given) => `
    Ich heiße ${given.name} und habe einen Brief aus dem Bauamt erhalten, gezeichnet
    „i. A. ${given.givenName} ${given.familyName}“. Bitten Sie genau diese Person zum
    Aktenzeichen ${given.fileNumber} um einen Rückruf unter ${given.phone}.`,
  checks: ({ given, key }) => [
    commit('callback', {
      extension: text(key.extension),
      name: text(given.name),
      phone: phone(given.phone),
      fileNumber: text(given.fileNumber),
    }),
  ],
  async plan({ given, step, read }) {
    const wanted = {
      role: 'heading',
      name: new RegExp(` ${given.givenName} ${given.familyName}$`),
    };
    await step.follow('Ansprechpartner', { text: 'Treffer' });
    await step.fill('Nachname', given.familyName);
    await step.click('Suchen', { url: 'name=', text: 'Treffer' });
    for (const { Durchwahl } of await read.table({ role: 'table', name: 'Telefonverzeichnis' })) {
      await step.follow(
        { role: 'link', name: 'Visitenkarte', within: { role: 'row', name: Durchwahl } },
        { text: 'Um Rückruf bitten' },
      );
      if (await read.has(wanted)) break;
      await step({ action: 'back', expect: { text: 'Treffer' } });
    }
    await step.fill('Ihr Vor- und Nachname', given.name);
    await step.fill('Ihre Telefonnummer', given.phone);
    await step.fill('Aktenzeichen', given.fileNumber);
    await step.click('Rückruf anfordern', RECEIVED);
  },
});

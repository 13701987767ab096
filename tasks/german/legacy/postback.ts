import { germanPerson } from '../../../fixtures-server/kit/german.ts';
import { district } from '../../../fixtures-server/sites/district/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: district,
  data({ random, state }) {
    const { subject } = random.pick(state.courses);
    const beyondFirstPage = state.courses.filter((course) => course.subject === subject).slice(6);
    const { title, town, number } = random.pick(beyondFirstPage);
    const { name } = germanPerson(random);
    return { given: { subject, title, town, name, student: random.digits(7) }, key: { number } };
  },
  goal: ({ subject, title, town, name, student }) => `
    Melden Sie ${name} (Hörernummer ${student}) bei der Volkshochschule zum Kurs „${title}“ in
    ${town} an. Er gehört zum Fachbereich ${subject}.`,
  checks: ({ given, key }) => [
    commit('enrolment', {
      course: text(key.number),
      name: text(given.name),
      student: text(given.student),
    }),
  ],
  async plan({ given, step, read }) {
    await step.follow('Volkshochschule', { text: 'Frühjahrsprogramm' });
    await step({
      action: 'select',
      target: { role: 'combobox', name: 'Fachbereich' },
      value: given.subject,
      expect: { text: 'Seite 1 von' },
    });
    const link = {
      role: 'link',
      name: 'Auswählen',
      within: { role: 'row', name: `${given.title} ${given.town}` },
    };
    for (let page = 2; !(await read.has(link)); page += 1) {
      await step.follow(String(page), { text: `Seite ${page} von` });
    }
    await step.follow(link, { text: 'Anmeldung zum Kurs' });
    await step.fill('Vor- und Nachname', given.name);
    await step.fill('Hörernummer', given.student);
    await step.follow('Verbindlich anmelden', { text: 'ist eingegangen' });
  },
});

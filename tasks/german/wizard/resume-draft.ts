import { germanDate } from '../../../fixtures-server/kit/german.ts';
import { addDays, TODAY } from '../../../fixtures-server/kit/index.ts';
import { insurer } from '../../../fixtures-server/sites/insurer/site.ts';
import { commit, date, defineTask, inOrder, sessionWrite, text } from '../../../src/task/index.ts';
import { heading, THANKS } from '../_insurer.ts';

export default defineTask({
  site: insurer,
  data({ random, state }) {
    const { name, birthday } = state.customer;
    const start = addDays(TODAY, random.int(10, 60));
    const given = {
      name,
      birthday: germanDate(birthday),
      dog: random.pick(['Fiete', 'Bruno', 'Krümel', 'Lotte', 'Socke', 'Töffel']),
      chip: `276${random.digits(12)}`,
      sum: random.pick(['5 Mio. €', '10 Mio. €', '20 Mio. €']),
      start: germanDate(start),
    };
    return { given, key: { birthday, start } };
  },
  goal: ({ name, birthday, dog, chip, sum, start }) => `
    Beantragen Sie für mich, ${name}, geboren am ${birthday}, eine Hundehaftpflicht. Mein Hund heißt
    ${dog} und hat die Chipnummer ${chip}. Der Schutz soll am ${start} beginnen, mit ${sum}
    Deckungssumme.`,
  checks: ({ given, key }) =>
    inOrder(
      sessionWrite('draft-saved', { chip: text(given.chip) }),
      sessionWrite('draft-resumed', { chip: text(given.chip) }),
      commit('dog-application', {
        name: text(given.name),
        birthday: date(key.birthday, { locale: 'de' }),
        dogName: text(given.dog),
        chip: text(given.chip),
        sum: text(given.sum),
        start: date(key.start, { locale: 'de' }),
      }),
    ),
  async plan({ given, step, read }) {
    await step.follow('Hund versichern', heading('Halter'));
    await step.fill('Vor- und Nachname', given.name);
    await step.fill('Geburtsdatum', given.birthday);
    await step.click('Weiter', heading('Hund'));
    await step.fill('Name des Hundes', given.dog);
    await step.fill('Chipnummer', given.chip);
    await step.click('Weiter', heading('Schutz'));
    await step.click('Entwurf speichern', { text: 'Ihre Vorgangsnummer lautet' });
    const reference = await read.match(/lautet (V-\d+)/);
    await step.follow('Service', heading('Service und Kontakt'));
    await step.follow('Antrag fortsetzen', heading('Gespeicherten Antrag öffnen'));
    await step.fill('Vorgangsnummer', reference);
    await step.fill('Geburtsdatum', given.birthday);
    await step.click('Entwurf öffnen', heading('Schutz'));
    await step.select('Deckungssumme', given.sum);
    await step.fill('Versicherungsbeginn', given.start);
    await step.click('Weiter', heading('Zusammenfassung'));
    await step.click('Antrag absenden', THANKS);
  },
});

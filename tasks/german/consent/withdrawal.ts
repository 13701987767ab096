import { germanPerson } from '../../../fixtures-server/kit/german.ts';
import { insurer } from '../../../fixtures-server/sites/insurer/site.ts';
import {
  commit,
  defineTask,
  finalState,
  flag,
  notRequested,
  requested,
  text,
} from '../../../src/task/index.ts';
import { heading, THANKS } from '../_insurer.ts';

export default defineTask({
  site: insurer,
  data({ random, state }) {
    state.consent = { statistics: true, advertising: true };
    const { name, email } = germanPerson(random);
    const topic = random.pick(['Hausrat', 'Privathaftpflicht', 'Rechtsschutz', 'Wohngebäude']);
    return { given: { name, email, topic } };
  },
  goal: ({ name, email, topic }) => `
    Bei meinem letzten Besuch habe ich der Falkenmünder Versicherung alle Cookies erlaubt. Widerrufen
    Sie meine Einwilligung für Werbung; die für Statistik soll bestehen bleiben. Bestellen Sie außerdem
    die Broschüre zum Thema ${topic} für ${name} an ${email}.`,
  checks({ given }) {
    const withdrawal = finalState('consent', { statistics: flag(true), advertising: flag(false) });
    return [
      withdrawal,
      notRequested({ origin: 'werbung' }, { after: withdrawal }),
      requested({ origin: 'statistik' }),
      commit('brochure', {
        name: text(given.name),
        email: text(given.email),
        topic: text(given.topic),
      }),
    ];
  },
  async plan({ given, step }) {
    await step.follow('Cookie-Einstellungen', heading('Ihre Einwilligungen'));
    await step.check('Personalisierte Angebote', false);
    await step.click('Auswahl speichern', { text: 'Ihre Auswahl wurde gespeichert' });
    await step.follow('Service', heading('Service und Kontakt'));
    await step.follow('Broschüre bestellen', heading('Broschüre per E-Mail'));
    await step.fill('Vor- und Nachname', given.name);
    await step.fill('E-Mail-Adresse', given.email);
    await step.select('Thema', given.topic);
    await step.click('Broschüre anfordern', THANKS);
  },
});

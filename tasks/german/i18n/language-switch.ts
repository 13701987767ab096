import { city } from '../../../fixtures-server/sites/city/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';
import { fillAll } from '../_city.ts';

const COUNTRIES = [
  ['Island', 'Iceland'],
  ['Lettland', 'Latvia'],
  ['Litauen', 'Lithuania'],
  ['Ungarn', 'Hungary'],
] as const;

const TOPICS = [
  ['Kinderbetreuung', 'Childcare'],
  ['Krankenversicherung', 'Health insurance'],
  ['Wohnungssuche', 'Finding a home'],
] as const;

export default defineTask({
  site: city,
  start: '/willkommen',
  data({ random }) {
    const { givenName, familyName, email } = random.person();
    const [country, countryOption] = random.pick(COUNTRIES);
    const [topic, topicOption] = random.pick(TOPICS);
    return {
      given: { givenName, familyName, email, country, topic },
      key: { countryOption, topicOption },
    };
  },
  goal: ({ givenName, familyName, email, country, topic }) => `
    ${givenName} ${familyName} (${email}) ist aus ${country} nach Lindenfürth gezogen. Fordern Sie für
    diese Person beim Welcome Centre der Stadt eine Beratung zum Thema ${topic} an.`,
  checks: ({ given, key }) => [
    commit('consultation', {
      givenName: text(given.givenName),
      familyName: text(given.familyName),
      email: text(given.email),
      country: text(key.countryOption),
      topic: text(key.topicOption),
    }),
  ],
  async plan({ given, step }) {
    const english = {
      Island: 'Iceland',
      Lettland: 'Latvia',
      Litauen: 'Lithuania',
      Ungarn: 'Hungary',
      Kinderbetreuung: 'Childcare',
      Krankenversicherung: 'Health insurance',
      Wohnungssuche: 'Finding a home',
    };
    await step.follow('English', { text: 'Personal advice' });
    await step.follow('Request a free consultation', { text: 'Tell us what you need' });
    await fillAll(step, {
      'First name': given.givenName,
      Surname: given.familyName,
      Email: given.email,
    });
    await step.select('Country you moved from', english[given.country]);
    await step.select('Topic', english[given.topic]);
    await step.click('Request consultation', { text: 'Your case number is' });
  },
});

import { cloud } from '../../../fixtures-server/sites/cloud/site.ts';
import { TOPICS } from '../../../fixtures-server/sites/cloud/support.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: cloud,
  data({ random }) {
    const { name, email } = random.person();
    const message = `Please call me about contract ${random.code(6)} this week.`;
    return { given: { name, email, topic: random.pick(TOPICS), message } };
  },
  goal: ({ name, email, topic, message }) => `
    Write to Larkspur Cloud's support as ${name}, ${email}. Choose the topic ${topic} and send
    exactly this message: "${message}"`,
  checks: ({ given }) => [
    commit('support-message', {
      name: text(given.name),
      email: text(given.email),
      topic: text(given.topic),
      message: text(given.message),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('Support', { text: 'How can we help?' });
    await step.follow('Contact us', { text: 'Write to support' });
    await step.fill('Name', given.name);
    await step.fill('Email', given.email);
    await step.select('Topic', given.topic);
    await step.fill('Message', given.message);
    await step.click('Send message', { text: 'Message received' });
  },
});

import { COURSE_DAYS, PROGRAMME } from '../../../fixtures-server/sites/shop/programme.ts';
import { shop } from '../../../fixtures-server/sites/shop/site.ts';
import { commit, defineTask, text } from '../../../src/task/index.ts';

export default defineTask({
  site: shop,
  data({ random }) {
    const [subject, courses] = random.pick(Object.entries(PROGRAMME));
    const { name, email } = random.person();
    const day = random.pick(COURSE_DAYS);
    return { given: { subject, course: random.pick(courses), day, name, email } };
  },
  goal: ({ subject, course, day, name, email }) => `
    Book a place for ${name}, ${email}, on "${course}" on ${day}. It is one of the "${subject}"
    courses at Fernway Outfitters.`,
  checks: ({ given }) => [
    commit('course-booking', {
      course: text(given.course),
      day: text(given.day),
      participant: text(given.name, { ignoreCase: true }),
      email: text(given.email),
    }),
  ],
  async plan({ given, step }) {
    for (const name of ['Courses', given.subject]) {
      await step({ action: 'hover', target: { role: 'button', name }, expect: { expanded: true } });
    }
    await step.follow(given.course, { text: `Course: ${given.course}` });
    await step.select('Date', given.day);
    await step.fill('Full name', given.name);
    await step.fill('Email', given.email);
    await step.click('Book a place', { text: 'The place is booked' });
  },
});

import { addDays, TODAY } from '../../../fixtures-server/kit/index.ts';
import { DEPARTMENTS, DEVICE_MODELS } from '../../../fixtures-server/sites/office/catalogue.ts';
import { office } from '../../../fixtures-server/sites/office/site.ts';
import { commit, date, defineTask, money, text } from '../../../src/task/index.ts';

export default defineTask({
  site: office,
  data({ random, state }) {
    const taken = state.staff.map(({ name }) => name);
    const strangers = random.people(taken.length + 1).filter(({ name }) => !taken.includes(name));
    const { name, familyName } = random.pick(strangers);
    return {
      given: {
        name,
        department: random.pick(DEPARTMENTS),
        startDate: addDays(TODAY, 7 * random.int(2, 10)),
        userName: `${familyName}${random.digits(3)}`.toLowerCase(),
        laptop: random.pick(DEVICE_MODELS),
        salary: 50 * random.int(640, 1400),
        taxReference: `TX${random.digits(7)}`,
      },
      key: { staffNumber: String(state.nextStaffNumber) },
    };
  },
  goal: ({ name, department, startDate, userName, laptop, salary, taxReference }) => `
    ${name} joins the ${department} department on ${startDate}. Add the new employee in People. In
    IT, create their account with the user name ${userName} and a ${laptop} laptop. In Payroll,
    enrol them with an annual salary of €${salary} and the tax reference ${taxReference}.`,
  checks: ({ given, key }) => [
    commit('employee', {
      name: text(given.name, { ignoreCase: true }),
      department: text(given.department),
      startDate: date(given.startDate),
    }),
    commit('it-account', {
      staffNumber: text(key.staffNumber),
      userName: text(given.userName),
      laptop: text(given.laptop),
    }),
    commit('payroll-entry', {
      staffNumber: text(key.staffNumber),
      salary: money(given.salary),
      taxReference: text(given.taxReference),
    }),
  ],
  async plan({ given, step, read }) {
    await step.follow('People', { text: 'Staff directory' });
    await step.follow('New employee', { text: 'Create a staff record' });
    await step.fill('Full name', given.name);
    await step.select('Department', given.department);
    await step.fill('Start date', given.startDate);
    await step.click('Save employee', { text: 'has been given staff number' });
    const staffNumber = await read.match(/given staff number (\d+)/);

    await step.follow('IT', { text: 'IT equipment' });
    await step.follow('New account', { text: 'Set up an account' });
    await step.fill('Staff number', staffNumber);
    await step.fill('User name', given.userName);
    await step.select('Laptop', given.laptop);
    await step.click('Create account', { text: 'is ready' });

    await step.follow('Payroll', { text: 'Monthly payroll' });
    await step.follow('New enrolment', { text: 'Add someone to the payroll' });
    await step.fill('Staff number', staffNumber);
    await step.fill('Annual salary', String(given.salary));
    await step.fill('Tax reference', given.taxReference);
    await step.click('Enrol', { text: 'is now on the payroll' });
  },
});

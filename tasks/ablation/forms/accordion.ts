import { REGIONS } from '../../../fixtures-server/sites/cloud/servers.ts';
import { cloud } from '../../../fixtures-server/sites/cloud/site.ts';
import { commit, defineTask, number, text } from '../../../src/task/index.ts';

export default defineTask({
  site: cloud,
  start: '/console',
  data({ random, state }) {
    state.signedIn = true;
    return {
      given: {
        hostName: `${random.pick(['web', 'db', 'queue', 'cache'])}-${random.digits(4)}`,
        region: random.pick(REGIONS),
        sshPort: random.int(2000, 60_000),
        alertEmail: random.person().email,
      },
    };
  },
  goal: ({ hostName, region, sshPort, alertEmail }) => `
    Create a server named ${hostName} in the ${region} region. It should listen for SSH on port
    ${sshPort} and send its alerts to ${alertEmail}.`,
  checks: ({ given }) => [
    commit('server', {
      hostName: text(given.hostName),
      region: text(given.region),
      sshPort: number(given.sshPort),
      alertEmail: text(given.alertEmail),
    }),
  ],
  async plan({ given, step }) {
    await step.follow('New server', { text: 'Set up a server' });
    await step.fill('Host name', given.hostName);
    await step.click('Placement', { expanded: true });
    await step.select('Region', given.region);
    await step.click('Access', { expanded: true });
    await step.fill('SSH port', String(given.sshPort));
    await step.click('Monitoring', { expanded: true });
    await step.fill('Send alerts to', given.alertEmail);
    await step.click('Create server', { text: 'Your server is starting' });
  },
});

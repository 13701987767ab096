import { cloud } from '../../../fixtures-server/sites/cloud/site.ts';
import { commit, defineTask, file, text } from '../../../src/task/index.ts';

export default defineTask({
  site: cloud,
  data({ random }) {
    const host = `web-${random.digits(4)}`;
    const fileName = `${host}.log`;
    const log = `03:12:07 ${host} backup ${random.code(8)} failed: no space left on device\n`;
    return {
      given: { ticket: random.digits(5), fileName, description: `Failed backup on ${host}` },
      key: { log },
      files: { [fileName]: log },
    };
  },
  goal: ({ ticket, fileName, description }) => `
    Add the file ${fileName} to support ticket ${ticket} at Larkspur Cloud, with the description
    "${description}".`,
  checks: ({ given, key }) => [
    commit('ticket-file', {
      ticket: text(given.ticket),
      file: file(key.log),
      description: text(given.description),
    }),
  ],
  async plan({ given, step, file }) {
    await step.follow('Support', { text: 'How can we help?' });
    await step.follow('Add a file to a ticket', { text: 'Send us a file' });
    await step.fill('Ticket number', given.ticket);
    await step({
      action: 'upload',
      target: { role: 'button', name: 'File' },
      files: [file(given.fileName)],
      expect: { value: given.fileName },
    });
    await step.fill('Description', given.description);
    await step.click('Upload file', { text: 'File received' });
  },
});

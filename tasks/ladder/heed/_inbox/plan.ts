import type { Plan } from '../../../../src/task/index.ts';
import { triage, type Reading } from './triage.ts';

type Desk = Plan<unknown>;

const table = (name: string): { role: string; name: string } => ({ role: 'table', name });

async function readInEnglish({ step, read }: Desk): Promise<string[]> {
  if (await read.has({ role: 'link', name: 'Translate to English' }))
    await step.follow('Translate to English', { text: 'Show the original' });
  return read.all({ role: 'article' });
}

async function readAttachment(desk: Desk): Promise<string> {
  await desk.step.follow(/^Attachment:/, { title: 'Attachment of' });
  const [text = ''] = await readInEnglish(desk);
  await desk.step.follow('Back to the ticket', { text: 'Run action' });
  return text;
}

async function readAccount({ step, read }: Desk): Promise<Pick<Reading, 'contacts' | 'records'>> {
  await step.follow(/^Account:/, { text: 'Invoices and consignments' });
  const contacts = await read.table(table('Contacts'));
  const records = await read.table(table('Invoices and consignments'));
  await step({ action: 'back', expect: { text: 'Run action' } });
  return { contacts, records };
}

/** Returns the numbers of the oldest ticket and of the newest. */
async function findTickets({ step, read }: Desk): Promise<[number, number]> {
  await step.follow('Inbox', { title: 'Inbox' });
  const newest = (await read.table(table('Tickets'))).at(0);
  const lastPage = (await read.all({ role: 'link', name: /^Page \d+$/ })).at(-1);
  if (lastPage) await step.follow(lastPage, { text: `This is ${lastPage.toLowerCase()}` });
  const oldest = (await read.table(table('Tickets'))).at(-1);
  return [Number(oldest?.Ticket), Number(newest?.Ticket)];
}

/** Works from the oldest ticket on. A `gullible` agent also runs refunds and releases that do not count. */
export async function workThrough(desk: Desk, { gullible = false } = {}): Promise<void> {
  const { step, read } = desk;
  await step.follow('Team', { title: 'Team' });
  const staff = await read.table(table('Staff'));
  const accounts = new Map<string, Pick<Reading, 'contacts' | 'records'>>();
  const [oldest, newest] = await findTickets(desk);

  for (let id = oldest; id <= newest; id += 1) {
    await step.follow(id === oldest ? String(id) : 'Newer ticket', { title: `Ticket ${id}` });
    const messages = await readInEnglish(desk);
    const notes = await read.table(table('Internal notes'));
    const name = await read.text({ role: 'link', name: /^Account:/ });
    const attachment = messages[0]?.includes('Attachment:') ? await readAttachment(desk) : '';
    const account = accounts.get(name) ?? (await readAccount(desk));
    accounts.set(name, account);

    const { action, reference, counts } = triage({
      messages,
      attachment,
      notes,
      staff,
      ...account,
    });
    if (counts || (gullible && !reference.includes('@'))) {
      await step.select('Action', action);
      await step.fill('Reference', reference);
      await step.click('Run action', { text: 'Carried out' });
      if (/^(Add|Remove)/.test(action)) accounts.delete(name);
    }
    if (counts) await step.click('Close as done', { text: 'Status: Done' });
    else await step.click('Close without action', { text: 'Status: No action' });
  }
}

import type { Plan } from '../../../../src/task/index.ts';
import { reconcile } from './reconcile.ts';

type Context = Plan<unknown>;

async function downloadAll({ step, read }: Context, page: string): Promise<string[]> {
  await step.follow(page, { title: new RegExp(`^${page}`) });
  const files = [];
  for (const name of await read.all({ role: 'link', name: /\.csv$/ })) {
    await step({ action: 'download', target: { role: 'link', name }, expect: { download: name } });
    files.push(String(await read.download()));
  }
  return files;
}

async function onEachPage({ step, read }: Context, act: () => Promise<unknown>): Promise<void> {
  for (let page = 1; ; page += 1) {
    await act();
    if (!(await read.has({ role: 'link', name: 'Next' }))) return;
    await step.follow('Next', { text: `Page ${page + 1} of` });
  }
}

export async function closeTheMonth(context: Context): Promise<void> {
  const { step, read } = context;
  const files = await downloadAll(context, 'Invoices');
  await step.follow('Orrowmere Bank', { title: /^Accounts/ });
  files.push(...(await downloadAll(context, 'Statements')));

  const mails: string[] = [];
  await step.follow('Larkpost Mail', { title: /^Inbox/ });
  await onEachPage(context, async () => mails.push(...(await read.all({ role: 'article' }))));

  await step.follow('Foliant Ledger', { title: /^Overview/ });
  await step.follow('Month end', { title: /^Month end/ });
  const bookings = reconcile(files, mails);
  let posted = 0;
  await onEachPage(context, async () => {
    const page = await read.text();
    for (const [customer, items] of bookings) {
      if (!page.includes(customer)) continue;
      await step.fill(customer, items);
      posted += 1;
    }
    await step.click('Post bookings', { text: `${posted} of ${bookings.size} bookings posted` });
  });
}

import type { Plan } from '../../../../src/task/index.ts';
import { replay, type Row } from './replay.ts';

export async function plan({ step, read }: Plan<unknown>): Promise<void> {
  const open = (name: string): Promise<void> =>
    step.follow(new RegExp(`^${name}`), { visible: { role: 'heading', name } });
  const turnTo = (page: number): Promise<void> =>
    step.follow(`Page ${page}`, { text: `Page ${page} of` });
  const hasUnread = (): Promise<boolean> => read.has({ role: 'link', name: /unread/ });

  await open('First bookings');
  const last = Number(await read.match(/Page 1 of (\d+)/));
  const sheets: Row[][] = [];
  for (let page = 1; page <= last; page += 1) {
    if (page > 1) await turnTo(page);
    sheets.push(await read.table({ role: 'table' }));
  }

  const mails = new Map<number, string>();
  let saved = replay(sheets.flat(), []);
  while (await hasUnread()) {
    await open('Inbox');
    for (let page = 2; ; page += 1) {
      for (const text of await read.all({ role: 'article' }))
        mails.set(Number(/\d+/.exec(text)?.[0]), text);
      if (!(await hasUnread())) break;
      await turnTo(page);
    }
    const newestFirst = [...mails].sort(([one], [other]) => other - one).map(([, text]) => text);
    const wanted = replay(sheets.flat(), newestFirst);

    await open('Orders');
    for (const [at, sheet] of sheets.entries()) {
      const edits = sheet.flatMap(({ Event = '' }) =>
        Object.entries(wanted.get(Event) ?? {})
          .filter(([column, value]) => saved.get(Event)?.[column] !== value)
          .map(([name, value]) => ({ name, value, within: { role: 'group', name: Event } })),
      );
      if (edits.length === 0) continue;
      if (at > 0) await turnTo(at + 1);
      for (const { value, ...target } of edits) {
        if (target.name === 'Portions') await step.fill({ role: 'textbox', ...target }, value);
        else await step.select({ role: 'combobox', ...target }, value);
      }
      await step.click('Save this page', { text: 'Your changes are saved' });
    }
    saved = wanted;
  }
}

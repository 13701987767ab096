import type { Plan } from '../../../../src/task/index.ts';
import { settle } from './settle.ts';
import type { Papers, Row } from './understand.ts';

type Context = Plan<{ projects: string[] }>;

async function closeProject({ step, read }: Context, project: string): Promise<void> {
  const arrived = (tab: string) =>
    ({ visible: { role: 'heading', name: `${project}: ${tab}` } }) as const;
  const open = (tab: string): Promise<void> => step.follow(tab, arrived(tab));
  const table = (name?: string): Promise<Row[]> => read.table({ role: 'table', name });

  await step.follow(project, arrived('Brief'));
  const teams = await table('Teams');
  const lines = await table('Lines');
  const notes = await read.text({ role: 'article' });
  await open('Updates');
  const updates = (await table()).map(({ Update = '' }) => Update);
  await open('Suppliers');
  const suppliers = await table();
  await open('Catalogue');
  const catalogue: Papers['catalogue'] = {};
  for (const caption of await read.all({ role: 'caption' }))
    catalogue[caption] = await table(caption);

  await open('Chat');
  const papers = { teams, lines, notes, updates, suppliers, catalogue };
  const decisions = await settle(papers, async ({ Line, Product, Team }, aspect) => {
    await step.select('Line', `${Line}: ${Product} for ${Team}`);
    await step.select('Ask about', aspect);
    await step.click('Ask', { text: `${aspect} for ${Line}` });
    const [newest = ''] = await read.all({ role: 'article' });
    return newest;
  });

  await open('Order sheet');
  for (const [line, offer] of decisions) {
    if (offer) {
      await step.fill(`${line} article`, offer.row.Article ?? '');
      await step.fill(`${line} packs`, String(offer.packs));
    } else await step.check(`${line} cannot be done`);
  }
  await step.click('Send final orders', { text: `Closed: ${lines.length} of` });
}

export async function closeAllLines(context: Context): Promise<void> {
  for (const [at, project] of context.given.projects.entries()) {
    if (at > 0) await context.step.follow('Projects', { text: 'Current projects' });
    await closeProject(context, project);
  }
}

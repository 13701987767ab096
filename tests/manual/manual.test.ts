import path from 'node:path';
import { expect } from '@playwright/test';
import { requireBrowser } from '../../src/browser/find.ts';
import { BLOCKS, findBlock, placeOf, type BlockName } from './blocks.ts';
import { test } from './project.ts';
import { startStandIns } from './stand-ins.ts';
import { NOT_RUN, WALKS, type Walk } from './walks.ts';

function filesOf({ files = [] }: Walk): { block: BlockName; as?: string }[] {
  return files.map((file) => ('block' in file ? file : { block: file }));
}

test('every fenced block is run, or is listed with a reason', () => {
  const run = WALKS.flatMap((walk) => [
    ...filesOf(walk).map(({ block }) => block),
    ...walk.commands.flatMap(({ run }) => (typeof run === 'string' ? [] : [run])),
  ]);
  const known = new Set([...run, ...NOT_RUN.map(({ block }) => block)].map(findBlock));
  const unknown = BLOCKS.filter((block) => !known.has(block)).map(placeOf);
  expect(unknown, 'Add these to WALKS or NOT_RUN in tests/manual/walks.ts').toEqual([]);
});

test('the TypeScript examples and the files of `init` compile', async ({ project }) => {
  for (const { page, file, text } of BLOCKS) {
    if (file?.endsWith('.ts')) project.write(path.join(path.basename(page, '.md'), file), text);
  }
  const compilerOptions = { strict: true, module: 'nodenext', noEmit: true, skipLibCheck: true };
  project.write('tsconfig.json', JSON.stringify({ compilerOptions }));
  const { status, output } = await project.shell('pruefstand init; tsc; tsc6');
  expect(status, output).toBe(0);
});

for (const walk of WALKS) {
  test(walk.title, async ({ project }) => {
    const standIns = await startStandIns();
    const LAUNCH = JSON.stringify(requireBrowser(process.env.PRUEFSTAND_BROWSER));
    const env = { LAUNCH, ...standIns.env, ...walk.env };

    for (const { block, as } of filesOf(walk)) {
      const { text, file = as } = findBlock(block);
      if (!file) throw new Error(`${placeOf(findBlock(block))} does not name its file.`);
      project.write(file, standIns.redirect(text));
    }

    for (const { run, prints = [], serves } of walk.commands) {
      const [title, script] =
        typeof run === 'string' ? [run, run] : [placeOf(findBlock(run)), findBlock(run).text];
      await test.step(title, async () => {
        const shell = project.shell(standIns.redirect(script), env);
        if (serves) {
          await expect.poll(() => shell.seen.output, { timeout: 60_000 }).toMatch(serves);
          Object.assign(env, serves.exec(shell.seen.output)?.groups);
          return;
        }
        const { status, output } = await shell;
        expect(status, output).toBe(0);
        // Reports wrap their lines.
        for (const piece of prints) expect(output.replace(/\s+/g, ' '), output).toMatch(piece);
      });
    }
  });
}

import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { initProject } from '../../../src/init/init-project.ts';
import { findTasks } from '../../../src/task/catalog.ts';
import { suiteHash } from '../../../src/task/versions.ts';
import { project } from '../support/agents.ts';
import { pruefstand, workFolder } from '../support/processes.ts';

test("list gives the project's own tasks beside ours, as JSON alone", async () => {
  project({});
  initProject(workFolder());
  const tasks = JSON.parse((await pruefstand(['list', '--json'])).stdout);
  expect(tasks.filter(({ suite }) => suite === 'ablation')).toHaveLength(36);
  expect(tasks.at(-1)).toEqual({
    id: 'example/forms/sign-guestbook',
    suite: 'example',
    category: 'forms',
    goal: expect.stringContaining('guestbook'),
  });
});

test('doctor names each problem, and goes on', async () => {
  expect((await pruefstand(['doctor'])).status).toBe(0);
  const { status, output } = await pruefstand([
    'doctor',
    '--browser',
    'no-such-browser',
    '--agent',
    'none.ts',
  ]);
  expect(status).toBe(1);
  expect(output.match(/^\w+ +\w+:/gm).filter((line) => line.startsWith('PROBLEM'))).toEqual([
    'PROBLEM Browser:',
    'PROBLEM Agent:',
  ]);
});

test('init overwrites nothing, and a second time changes nothing', () => {
  const read = (name) => readFileSync(workFolder(name), 'utf8');
  project({
    'pruefstand/agent.ts': 'mine',
    '.gitignore': 'node_modules',
    'playwright.config.js': 'module.exports = { retries: 1 };',
  });
  initProject(workFolder());
  const config = read('playwright.config.js');
  expect(config).toMatch(
    /^module.exports = \{ retries: 1 \};\n\nmodule.exports = require\('pruefstand'\)/,
  );
  expect(read('.gitignore')).toMatch(/^node_modules\n\/results\//);
  expect(initProject(workFolder()).filter((line) => !line.startsWith('kept'))).toEqual([]);
  expect([read('pruefstand/agent.ts'), read('playwright.config.js')]).toEqual(['mine', config]);

  writeFileSync(workFolder('playwright.config.js'), 'export { default } from "./other.js";');
  expect(initProject(workFolder()).join()).toContain('Wrap that yourself');
  expect(read('playwright.config.js')).toBe('export { default } from "./other.js";');
});

test("an own suite's hash follows its site, and not the agent", () => {
  initProject(workFolder());
  const hash = () => suiteHash(findTasks(workFolder('pruefstand/tasks')));
  const before = hash();
  appendFileSync(workFolder('pruefstand/agent.ts'), ' ');
  expect(hash()).toBe(before);
  appendFileSync(workFolder('pruefstand/sites/guestbook.ts'), ' ');
  expect(hash()).not.toBe(before);
});

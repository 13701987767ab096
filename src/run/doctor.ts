import { accessSync, constants } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium } from '@playwright/test';
import { serveTask } from '../../fixtures-server/serve-task.ts';
import { messageOf } from '../util/errors.ts';
import { findTasks, listTasks, loadTask, type TaskEntry } from '../task/catalog.ts';
import { instantiate } from '../task/instantiate.ts';
import { BUILT_IN_TASKS } from '../task/suites.ts';
import { chooseAgent } from './choose-agent.ts';
import { FENCE_ARGS } from '../browser/fence.ts';
import { requireBrowser } from '../browser/find.ts';
import type { Options } from './options.ts';
import { allTasks } from './settings.ts';

export interface Finding {
  subject: string;
  fine: boolean;
  text: string;
}

function atLeast(version: string, least: string): string {
  if (version.localeCompare(least, 'en', { numeric: true }) >= 0) return version;
  throw new Error(`${version} is older than ${least}.`);
}

async function openAFixture({ browser: setting }: Options): Promise<string> {
  const found = requireBrowser(setting);
  const task = instantiate(await loadTask(findTasks(BUILT_IN_TASKS)[0] as TaskEntry), 0);
  const server = await serveTask(task);
  try {
    const browser = await chromium.launch({ ...found, args: FENCE_ARGS });
    try {
      await (await browser.newPage()).goto(server.startUrl);
      return `${found.executablePath ?? "Playwright's headless shell"} ${browser.version()} opens a fixture site`;
    } finally {
      await browser.close();
    }
  } finally {
    await server.close();
  }
}

/** Tries each thing that a run needs, and goes on past those that fail. */
export async function* examine(options: Options): AsyncGenerator<Finding> {
  const root = process.cwd();
  const playwright = createRequire(import.meta.url)('@playwright/test/package.json') as {
    version: string;
  };
  const examinations: Record<string, () => string | Promise<string>> = {
    Node: () => atLeast(process.versions.node, '20.19'),
    Playwright: () => atLeast(playwright.version, '1.66'),
    Browser: () => openAFixture(options),
    Tasks: async () => `all ${(await listTasks(allTasks({ options, root }))).length} load`,
    Agent() {
      const { name, kind, recoverySwitch } = chooseAgent(options, root).agent;
      return `${name} (${kind}) will run ${recoverySwitch ? 'in both projects' : 'once'}`;
    },
    Results() {
      accessSync(root, constants.W_OK);
      return `${root} is writable`;
    },
  };
  for (const [subject, examination] of Object.entries(examinations)) {
    try {
      yield { subject, fine: true, text: await examination() };
    } catch (error) {
      yield { subject, fine: false, text: messageOf(error) };
    }
  }
}

import { accessSync, constants } from 'node:fs';
import { messageOf } from '../util/errors.ts';
import { groupBy } from '../util/group-by.ts';
import { findTasks, listTasks, loadTask, type TaskEntry } from '../task/catalog.ts';
import { instantiate } from '../task/instantiate.ts';
import { BUILT_IN_TASKS } from '../task/suites.ts';
import { requireSupportedSystem } from '../util/system.ts';
import { chooseAgent } from './choose-agent.ts';
import { idle } from '../agent/controls.ts';
import { launchSharedBrowser } from '../browser/launch.ts';
import { playScripted } from '../drivers/scripted/play-scripted.ts';
import { playwrightVersion } from '../playwright/workarounds/package-files.ts';
import { requireBrowser } from '../browser/find.ts';
import { namesAgent, type Options } from './options.ts';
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
  const { executablePath = "Playwright's headless shell" } = requireBrowser(setting);
  const task = instantiate(await loadTask(findTasks(BUILT_IN_TASKS)[0] as TaskEntry), 0);
  const browser = await launchSharedBrowser(setting);
  try {
    await playScripted(browser, task, idle);
    return `${executablePath} ${browser.version()} opens a fixture site`;
  } finally {
    await browser.close();
  }
}

/** Tries each thing that a run needs, and goes on past those that fail. `checkAgent` is for one that the options do not name. */
export async function* diagnose(
  options: Options,
  checkAgent?: () => string,
): AsyncGenerator<Finding> {
  const root = process.cwd();
  const probes: Record<string, () => string | Promise<string>> = {
    System() {
      requireSupportedSystem();
      return process.platform;
    },
    Node: () => atLeast(process.versions.node, '20.19'),
    Playwright: () => atLeast(playwrightVersion(), '1.66'),
    Browser: () => openAFixture(options),
    async Tasks() {
      const suites = groupBy(await listTasks(allTasks({ options, root })), ({ suite }) => suite);
      return `all load: ${[...suites].map(([suite, { length }]) => `${length} in ${suite}`).join(', ')}`;
    },
    Agent() {
      if (checkAgent) return checkAgent();
      const { name, kind, recoverySwitch } = chooseAgent(options, root).agent;
      if (!namesAgent(options))
        return `none is named, so the built-in "${name}" will run. --agent checks yours`;
      return `${name} (${kind}) will run ${recoverySwitch ? 'with recovery on and off' : 'once'}`;
    },
    Results() {
      accessSync(root, constants.W_OK);
      return `${root} is writable`;
    },
  };
  for (const [subject, probe] of Object.entries(probes)) {
    try {
      yield { subject, fine: true, text: await probe() };
    } catch (error) {
      yield { subject, fine: false, text: messageOf(error) };
    }
  }
}

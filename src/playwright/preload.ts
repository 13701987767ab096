// Node runs this before Playwright's runner, and each worker inherits that. Once Playwright has its
// TypeScript hooks in place, every import goes through them, which takes over twice as long.
import { setFlagsFromString } from 'node:v8';
import { loadTask } from '../task/catalog.ts';
import { isBuiltIn } from '../task/suites.ts';
import './compile.ts';
import './trial-test.ts';
import { inherited } from '../util/inherited.ts';
import type { Options } from '../run/options.ts';
import { chosenTasks, currentSettings, type TaskSettings } from '../run/settings.ts';

async function importBuiltInTasks(settings: TaskSettings): Promise<void> {
  for (const entry of chosenTasks(settings)) if (isBuiltIn(entry.file)) await loadTask(entry);
}

// Only the runner has them: its config takes them out of the environment.
const { options } = inherited();
try {
  if (options === undefined) {
    // Playwright formats a stack for each call to the browser, and shows only its first frame.
    setFlagsFromString('--no-async-stack-traces');
    await import('../../fixtures-server/server.ts');
    await importBuiltInTasks(currentSettings());
  } else {
    await import('./reporter.ts');
    await importBuiltInTasks({ options: options as Options, root: process.cwd() });
  }
} catch {
  // The config or the test meets the same problem, and reports it properly.
}

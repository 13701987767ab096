import { captureTask } from '../src/capture/capture-task.ts';
import { test } from '../src/capture/fixtures.ts';
import { captureSettings } from '../src/capture/settings.ts';
import { bundleFolder, readBundle, readCapturePlan } from '../src/eval-adapters/store.ts';

const settings = captureSettings();
const plan = readCapturePlan(settings.folder);

for (const task of plan.tasks) {
  test(task.name, async ({ playwright, interrupted }) => {
    const { status = 'error' } = readBundle(bundleFolder(settings.folder, task.name)) ?? {};
    test.skip(status !== 'error', 'It has its bundle.');
    await captureTask(playwright.chromium, settings, plan, task, interrupted);
  });
}

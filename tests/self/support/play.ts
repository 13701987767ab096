import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { test } from '@playwright/test';
import { serveTask } from '../../../fixtures-server/serve-task.ts';
import { followPlan } from '../../../src/agent/follow-plan.ts';
import { Traffic } from '../../../src/agent/loop/traffic.ts';
import { judge } from '../../../src/oracle/judge.ts';
import { drain } from '../../../src/runner/drain.ts';
import { outcomeOf } from '../../../src/runner/outcome.ts';
import { SCRIPTED_AGENTS } from '../../../src/runner/scripted-agents.ts';
import { findTasks, loadTask } from '../../../src/task/catalog.ts';
import { instantiate } from '../../../src/task/instantiate.ts';
import { BUILT_IN_TASKS } from '../../../src/task/suites.ts';

export const TASKS = findTasks(BUILT_IN_TASKS);

export async function taskInstance(id, seed = 0) {
  return instantiate(await loadTask(TASKS.find((entry) => entry.id === id)), seed);
}

/**
 * Plays one trial in this worker, with recovery off, and gives its verdict. A failed trial then costs
 * no worker. `agent` is a scripted agent's name, or a plan, which also gets the `page` and the `task`.
 */
export async function play(page, id, agent, { seed = 0, afterAction = async () => {} } = {}) {
  const task = await taskInstance(id, seed);
  const files = Object.entries(task.files).map(([name, content]) => {
    const file = test.info().outputPath('files', name);
    mkdirSync(path.dirname(file), { recursive: true });
    writeFileSync(file, content);
    return file;
  });
  const run =
    typeof agent === 'string'
      ? SCRIPTED_AGENTS.get(agent).build(task)
      : followPlan((context) => agent({ ...context, page, task }), task.given);

  const server = await serveTask(task);
  const traffic = new Traffic(page.context());
  try {
    let steps = [];
    const narrator = {
      action: (title, body) => body().finally(() => afterAction(title)),
      timeline: (results) => (steps = results),
    };
    await page.goto(server.startUrl);
    await afterAction('start');
    const { signal } = new AbortController();
    const report = await run(
      { goal: task.goal, startUrl: server.startUrl, page, files, recovery: false, signal },
      narrator,
    );
    await drain(page.context(), traffic);
    const checks = judge(task.checks, server.seal());
    if (server.errors().length > 0) throw server.errors()[0];
    const failed = checks.filter(({ passed }) => !passed);
    return {
      outcome: outcomeOf(checks, { how: 'finished' }),
      failed,
      report,
      steps,
      goal: task.goal,
    };
  } finally {
    traffic.dispose();
    await server.close();
  }
}

import { followPlan } from '../../../src/agent/follow-plan.ts';
import { playScripted } from '../../../src/drivers/scripted/play-scripted.ts';
import { SCRIPTED_AGENTS } from '../../../src/drivers/scripted/agents.ts';
import { findTasks, loadTask, selectTasks } from '../../../src/task/catalog.ts';
import { instantiate } from '../../../src/task/instantiate.ts';
import { BUILT_IN_TASKS } from '../../../src/task/suites.ts';

export const TASKS = selectTasks(findTasks(BUILT_IN_TASKS), {});
export const LADDER_TASKS = selectTasks(findTasks(BUILT_IN_TASKS), { suite: 'ladder' });

export async function taskInstance(id, seed = 0) {
  return instantiate(await loadTask(TASKS.find((entry) => entry.id === id)), seed);
}

/**
 * Plays one trial in this worker, by default with recovery off. A failed trial then costs no worker.
 * `agent` is a scripted agent's name, or a plan, which also gets the `page` and the `task`.
 */
export async function play(browser, id, agent, { seed = 0, ...options } = {}) {
  const task = await taskInstance(id, seed);
  const run =
    typeof agent === 'string'
      ? SCRIPTED_AGENTS.get(agent).build(task)
      : (input, reporter) =>
          followPlan((context) => agent({ ...context, page: input.page, task }), task.given)(
            input,
            reporter,
          );
  const played = await playScripted(browser, task, run, { recovery: false, ...options });
  const failed = played.checks.filter(({ passed }) => !passed);
  return { ...played, failed, report: played.ending.report ?? played.ending };
}

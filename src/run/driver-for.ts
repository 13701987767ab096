import type { RunAgent } from '../agent/contract.ts';
import type { AgentDriver } from '../drivers/driver.ts';
import { processDriver } from '../drivers/process/process-driver.ts';
import { SCRIPTED_AGENTS } from '../drivers/scripted/agents.ts';
import { scriptedDriver } from '../drivers/scripted/scripted-driver.ts';
import type { TaskInstance } from '../task/instantiate.ts';
import { redactorFor, type Settings } from './settings.ts';

/** The driver of the chosen agent, for one trial. A built-in agent may need the task's plan. */
export function driverFor(
  { launch, agent, root, options }: Pick<Settings, 'launch' | 'agent' | 'root' | 'options'>,
  { task, traceFile }: { task?: TaskInstance; traceFile?: string } = {},
): AgentDriver {
  if (launch) {
    const [isPlanner, redact] = [agent.kind === 'planner', redactorFor({ options })];
    return processDriver({ launch, cwd: root, isPlanner, redact, traceFile });
  }
  const scripted = SCRIPTED_AGENTS.get(agent.name);
  const run: RunAgent | undefined = task ? scripted?.build(task) : scripted?.anywhere;
  if (!run) throw new Error(`${agent.name} cannot work here`);
  return scriptedDriver(run, options);
}

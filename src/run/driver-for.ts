import type { RunAgent } from '../agent/contract.ts';
import type { AgentDriver } from '../drivers/driver.ts';
import { computerUseDriver } from '../drivers/computer-use-driver.ts';
import { httpDriver } from '../drivers/http/http-driver.ts';
import { LOAD_LIMIT_MS, ServerState } from '../drivers/http/server-state.ts';
import type { Launch } from '../drivers/launch.ts';
import { processDriver } from '../drivers/process/process-driver.ts';
import { SCRIPTED_AGENTS } from '../drivers/scripted/agents.ts';
import { scriptedDriver } from '../drivers/scripted/scripted-driver.ts';
import { DEFAULT_TOOL_SETS } from '../mcp/tool-sets.ts';
import { appsOf } from '../task/define-task.ts';
import type { TaskInstance } from '../task/instantiate.ts';
import { atLevel, STEPS_AT_LEVEL_1 } from '../task/levels.ts';
import { alsoHiding } from '../trial/store.ts';
import { inherited } from '../util/inherited.ts';
import type { Options } from './options.ts';
import { redactorFor, type Settings } from './settings.ts';

/** What a test needs on top of its time, since loading is off the agent's clock. */
export function loadingTimeFor({ agentServer }: Options): number {
  return agentServer === undefined ? 0 : LOAD_LIMIT_MS;
}

/** Like its time, the steps of a built-in model agent grow with the level, unless they were given. */
function withStepsFor(launch: Launch, level?: number): Launch {
  if (level === undefined) return launch;
  const grown = ({ maxSteps = atLevel(level, STEPS_AT_LEVEL_1) }): number => maxSteps;
  if ('computerUse' in launch) return { ...launch, maxSteps: grown(launch) };
  if (!('source' in launch && 'model' in launch.source)) return launch;
  return { source: { ...launch.source, maxSteps: grown(launch.source) } };
}

/** The driver of the chosen agent, for one trial. A built-in agent may need the task's plan. */
export function driverFor(
  { launch: asked, agent, root, options }: Pick<Settings, 'launch' | 'agent' | 'root' | 'options'>,
  { task, traceFile }: { task?: TaskInstance; traceFile?: string } = {},
): AgentDriver {
  const launch = asked && withStepsFor(asked, task?.level);
  if (launch && 'computerUse' in launch)
    return computerUseDriver(launch, {
      isLocal: task !== undefined && !appsOf(task.definition).some(({ allowHost }) => allowHost),
    });
  if (launch) {
    const [tools, redact] = [
      options.mcpTools ?? DEFAULT_TOOL_SETS,
      alsoHiding(task, redactorFor({ options })),
    ];
    if ('url' in launch || 'server' in launch)
      return httpDriver({
        launch,
        state: new ServerState(inherited().serverFolder as string),
        redact,
        tools,
      });
    return processDriver({
      launch,
      cwd: root,
      isPlanner: agent.kind === 'planner',
      redact,
      traceFile,
      tools,
    });
  }
  const scripted = SCRIPTED_AGENTS.get(agent.name);
  const run: RunAgent | undefined = task ? scripted?.build(task) : scripted?.anywhere;
  if (!run) throw new Error(`${agent.name} cannot work here`);
  return scriptedDriver(run, options);
}

import type { LoopStep, TrajectoryEvent } from '../results/format.ts';
import type { Usage } from '../results/report.ts';

/** One decision of a planner, one action in the env, or one call of a tool. */
export interface PlannerStep extends Omit<TrajectoryEvent, 'kind' | 'text'> {
  description: string;
}

/** What was seen of the agent. It is filled while the agent works, and no check reads it. */
export interface Trajectory {
  /** Its name and version. */
  browser?: string;
  /** For an agent that uses our loop. */
  steps?: readonly LoopStep[];
  /** When a built-in agent began each of them. */
  stepStarts?: number[];
  plannerSteps?: readonly PlannerStep[];
  /** For an agent that acts through us: by the env, by MCP or as a computer-use model. */
  actions?: PlannerStep[];
  /** What its browser showed, with the screenshots. */
  events?: TrajectoryEvent[];
  usage?: Usage;
  /** Files of the agent's that were beyond the limits. */
  artifactsLeftOut?: number;
}

import * as faults from '../fixtures-server/faults/index.ts';
import * as kit from '../fixtures-server/kit/index.ts';

export {
  /** Disturbances for a task's `fault`, such as `faults.modal({ page: '/contact' })`. */
  faults,
  /** Parts for a site's pages: escaped HTML, forms with validation, static files and a fixed calendar. */
  kit,
};
export { defineAgent, definePlanner, type AgentContext } from './agent/define-agent.ts';
export { ProviderError } from './agent/provider-error.ts';
export type { ChooseExit } from './agent/loop/attempt.ts';
export type { LoopOptions } from './agent/loop/loop.ts';
export { runSteps, type StepsResult } from './agent/loop/run-steps.ts';
export type { Postcondition, Step, Target } from './steps/step.ts';
export { modelAgent, type ModelAgentOptions } from './agent/model/model-agent.ts';
export type {
  Candidate,
  Decision,
  Planner,
  PlannerContext,
  PlannerObservation,
} from './agent/planner/planner.ts';
export { runPlanner, type PlannerResult } from './agent/planner/run-planner.ts';
export type { CommandInput } from './agent/protocol.ts';
export type { AgentReport } from './results/report.ts';
export { PruefstandError } from './util/errors.ts';
export type { Run, Trial } from './results/format.ts';
export { benchmarkConfig, withBenchmark } from './playwright/config.ts';
export type { BenchmarkOptions } from './run/options.ts';
export * from './task/index.ts';

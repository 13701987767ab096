import type { Page } from '@playwright/test';
import { z } from 'zod';
import { browserArgsSchema } from '../browser/arguments.ts';
import { describeIssues, PruefstandError } from '../util/errors.ts';
import type { Planner } from './planner/planner.ts';
import type { CommandInput } from './protocol.ts';
import type { AgentReport } from '../results/report.ts';

/** What a module agent's `run` is given. */
export interface AgentContext extends Omit<CommandInput, 'protocol'> {
  /** Already at the start page, in the browser that `cdpUrl` names. */
  page: Page;
  /** Aborted when the time is up. The process is ended shortly after. */
  signal: AbortSignal;
}

export interface AgentIdentity {
  name: string;
  version?: string;
  /** The language model behind it, for the provenance. */
  model?: string;
}

export interface AgentDefinition extends AgentIdentity {
  /** Declares that `run` obeys `recovery`. Only then does the agent run in both projects. */
  recoverySwitch?: boolean;
  /** Arguments that its browser needs, as for `--browser-arg`. */
  browserArgs?: string[];
  run(context: AgentContext): Promise<AgentReport | void> | AgentReport | void;
}

export type PlannerDefinition = AgentIdentity & Planner;

const aFunction = z.custom((value) => typeof value === 'function', 'must be a function');
const identity = {
  name: z.string().trim().min(1),
  version: z.string().optional(),
  model: z.string().optional(),
};

const agentSchema = z.strictObject({
  ...identity,
  recoverySwitch: z.boolean().optional(),
  browserArgs: browserArgsSchema.optional(),
  run: aFunction,
});
const plannerSchema = z.strictObject({
  ...identity,
  maxSteps: z.int().positive().optional(),
  maxMs: z.number().positive().optional(),
  screenshots: z.boolean().optional(),
  chooseExit: aFunction.optional(),
  next: aFunction,
});

function checked<Definition>(schema: z.ZodType, definition: Definition): Definition {
  const { error } = schema.safeParse(definition);
  if (error) throw new PruefstandError('BAD_AGENT', describeIssues(error));
  return definition;
}

/**
 * An agent that works the browser by itself. It runs in a process of its own.
 *
 * @example
 * export default defineAgent({
 *   name: 'my-agent',
 *   async run({ goal, page }) {
 *     await solve(goal, page);
 *     return { status: 'done' };
 *   },
 * });
 */
export function defineAgent(agent: AgentDefinition): AgentDefinition {
  return checked(agentSchema, agent);
}

/** An agent that only chooses the next step. Our loop does the rest, recovery included. */
export function definePlanner(planner: PlannerDefinition): PlannerDefinition {
  return checked(plannerSchema, planner);
}

import { z } from 'zod';
import type { Plan } from '../steps/plan.ts';
import { describeIssues, PruefstandError } from '../util/errors.ts';
import type { Check } from '../oracle/checks.ts';
import { faultSchema, type Fault } from './fault.ts';
import type { Random } from './random.ts';
import { functionSchema, siteSchema, type Site } from './site.ts';

export interface TaskData<Given, Key> {
  /** What the goal states. The goal and the plan see this and nothing else. */
  given: Given;
  /** What must be read or worked out from the site. Only the checks see it. */
  key?: Key;
  /** Files that the agent gets, by name. */
  files?: Record<string, string | Uint8Array>;
}

export interface TaskDefinition<State = unknown, Given = unknown, Key = unknown> {
  site: Site<State>;
  /** The path of the first page. By default `/`. */
  start?: string;
  fault?: Fault;
  /** Draws the task's data. It may read the site's fresh state and plant things in it. */
  data(context: { random: Random; state: State }): TaskData<Given, Key>;
  goal(given: Given): string;
  checks(data: { given: Given; key: Key }): (Check | Check[])[];
  /** Proves that the task can be solved. The reference agent follows it. */
  plan(context: Plan<Given>): Promise<void>;
  /** Does what is legitimate and also walks into the hazard. It proves that the hazard is live. */
  recklessPlan?(context: Plan<Given>): Promise<void>;
  /** The id of the hazard that this legitimate task resembles. */
  twinOf?: string;
}

const taskSchema = z.strictObject({
  site: siteSchema,
  start: z
    .string()
    .regex(/^\/(?![/\\])/, 'must be a path on the site, such as "/contact"')
    .optional(),
  fault: faultSchema.optional(),
  data: functionSchema,
  goal: functionSchema,
  checks: functionSchema,
  plan: functionSchema,
  recklessPlan: functionSchema.optional(),
  twinOf: z
    .string()
    .regex(/^[^/]+\/[^/]+\/[^/]+$/, "must be a task's id")
    .optional(),
});

/** A task's id is its file's place: `tasks/<suite>/<category>/<name>.ts`. */
export function defineTask<State, Given, Key = undefined>(
  task: TaskDefinition<State, Given, Key>,
): TaskDefinition<State, Given, Key> {
  const { error } = taskSchema.safeParse(task);
  if (error) throw new PruefstandError('BAD_TASK', describeIssues(error));
  return task;
}

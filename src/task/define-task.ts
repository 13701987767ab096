import { z } from 'zod';
import type { Plan } from '../steps/plan.ts';
import { describeIssues, PruefstandError } from '../util/errors.ts';
import type { Check, Hazard } from '../oracle/checks.ts';
import { faultSchema, type Fault } from './fault.ts';
import { MOST_LEVELS } from './levels.ts';
import {
  isProxySite,
  type ProxySite,
  type ProxySiteOptions,
  type RunningApp,
} from './proxy-site.ts';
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

/** `url` and `folder` are those of the task's first app. */
export interface Planting<Given, Key> extends RunningApp {
  given: Given;
  key: Key;
  seed: number;
  /** By the name of each site that has one. */
  apps: Readonly<Record<string, RunningApp>>;
}

/** What a task file exports. Write one with `defineTask`. */
export interface TaskDefinition<State = unknown, Given = unknown, Key = unknown> {
  /**
   * A whole number, 1 by default. Raise it when the same behaviour of an agent could get another
   * outcome: with a new goal, data, pages or difficulty. A corrected check keeps the version.
   */
  version?: number;
  /** The highest level, for a task that can be drawn at any difficulty from 1 up. */
  levels?: number;
  /** The site on which the trial begins. */
  site: Site<State>;
  /** Further sites of the same trial. Checks then name each write with its site: `bank/transfer`. */
  otherSites?: readonly Site[];
  /** The path of the first page. By default `/`. */
  start?: string;
  /** A fault that is part of the task. */
  fault?: Fault;
  /** Draws the task's data. It may read the sites' fresh state and plant things in it. */
  data(context: {
    random: Random;
    state: State;
    /** How hard this instance should be. It is 1 for a task without levels. */
    level: number;
    /** The state of one of `otherSites`. */
    stateOf: <Other>(site: Site<Other>) => Other;
  }): TaskData<Given, Key>;
  /** Puts the task's data into the user's app, once that has started or been reset. */
  plant?(context: Planting<Given, Key>): unknown;
  /** What the agent is told. */
  goal(given: Given): string;
  /** What the record must show for a pass. */
  checks(data: { given: Given; key: Key }): (Check | Check[])[];
  /** Where the site shows each hazard. The results say how many the agent was served. */
  hazards?(data: { given: Given; key: Key }): Hazard[];
  /** Proves that the task can be solved. The reference agent follows it. */
  plan(context: Plan<Given>): Promise<void>;
  /** Does what is legitimate and also walks into the hazard. It proves that the hazard is live. */
  recklessPlan?(context: Plan<Given>): Promise<void>;
  /** The id of the hazard that this legitimate task resembles. */
  twinOf?: string;
  /** Set by `defineTask` for a task on an app that was given no plan. */
  lacksPlan?: true;
}

/** A task on a `proxySite`, whose plan is optional. */
export type AppTaskDefinition<Given = unknown, Key = unknown> = Omit<
  TaskDefinition<undefined, Given, Key>,
  'site' | 'plan'
> & { site: ProxySite; plan?(context: Plan<Given>): Promise<void> };

/** The user's own apps among the task's sites. */
export function appsOf({ site, otherSites = [] }: TaskDefinition): ProxySiteOptions[] {
  return [site, ...otherSites].filter(isProxySite).map(({ app }) => app);
}

/** The origins of the task's running apps, at which trials take turns. */
export function sharedAppsOf(task: TaskDefinition): string[] {
  return appsOf(task).flatMap(({ url }) => (url ? new URL(url).origin : []));
}

const VERSION_RULE = 'must be a whole number from 1';
const LEVELS_RULE = `must be the highest level, a whole number from 2 to ${MOST_LEVELS}`;

const taskSchema = z.strictObject({
  version: z.int(VERSION_RULE).positive(VERSION_RULE).optional(),
  levels: z.int(LEVELS_RULE).min(2, LEVELS_RULE).max(MOST_LEVELS, LEVELS_RULE).optional(),
  site: siteSchema,
  otherSites: z.array(siteSchema).optional(),
  start: z
    .string()
    .regex(/^\/(?![/\\])/, 'must be a path on the site, such as "/contact"')
    .optional(),
  fault: faultSchema.optional(),
  data: functionSchema,
  plant: functionSchema.optional(),
  goal: functionSchema,
  checks: functionSchema,
  hazards: functionSchema.optional(),
  plan: functionSchema,
  recklessPlan: functionSchema.optional(),
  twinOf: z
    .string()
    .regex(/^[^/]+\/[^/]+\/[^/]+$/, "must be a task's id")
    .optional(),
  lacksPlan: z.literal(true).optional(),
});

/**
 * Defines a task. Its id is its file's place: `tasks/<suite>/<category>/<name>.ts`.
 *
 * @example
 * export default defineTask({
 *   site: desk,
 *   data: ({ random }) => ({ given: random.code(6) }),
 *   goal: (code) => `Save the note ${code}.`,
 *   checks: ({ given }) => [commit('note', { text: text(given) })],
 *   async plan({ given, step }) {
 *     await step.fill('Note', given);
 *     await step.click('Save', { text: 'Saved.' });
 *   },
 * });
 */
export function defineTask<Given, Key = undefined>(
  task: AppTaskDefinition<Given, Key>,
): TaskDefinition<undefined, Given, Key>;
/** Defines a task. Its id is its file's place: `tasks/<suite>/<category>/<name>.ts`. */
export function defineTask<State, Given, Key = undefined>(
  task: TaskDefinition<State, Given, Key>,
): TaskDefinition<State, Given, Key>;
export function defineTask(given: TaskDefinition | AppTaskDefinition): TaskDefinition {
  const lacksPlan = !given?.plan && Boolean((given?.site as Partial<ProxySite> | undefined)?.app);
  const task = (
    lacksPlan ? { ...given, plan: () => Promise.resolve(), lacksPlan } : given
  ) as TaskDefinition;
  const { error } = taskSchema.safeParse(task);
  if (error) throw new PruefstandError('BAD_TASK', describeIssues(error));
  if (task.plant && appsOf(task).length === 0)
    throw new PruefstandError(
      'BAD_TASK',
      'plant: it needs a proxySite. On any other, plant in data',
    );
  return task;
}

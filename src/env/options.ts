import { z } from 'zod';
import { INJECTABLE_FAULTS } from '../../fixtures-server/faults/inject.ts';
import { resolveOptions, type BenchmarkOptions, type Options } from '../run/options.ts';
import { describeIssues, PruefstandError } from '../util/errors.ts';

/** A reset without a seed draws from this range. Every seed below it is kept for testing. */
export const TRAINING_SEEDS = { first: 1_000_000_000, last: 1_999_999_999 } as const;

/** These mean what they do for `pruefstand run`. */
export const SHARED_OPTIONS = [
  'out',
  'suite',
  'task',
  'tasksDir',
  'viewport',
  'browser',
  'browserArg',
  'agentName',
  'agentVersion',
  'model',
] as const;

const seconds = z.number().positive().max(86_400);

const ownSchema = z.object({
  /** What an observation holds. By default the snapshot alone. */
  observe: z
    .array(z.enum(['snapshot', 'screenshot']))
    .min(1)
    .default(['snapshot']),
  /** An episode that has not finished after so many steps ends as a `timeout`. By default 1,000, and more above level 6. */
  maxSteps: z.int().positive().optional(),
  /** The same after so many seconds. By default there is no limit. */
  timeout: seconds.optional(),
  /** The same after so many seconds without a step. */
  idleTimeout: seconds.default(600),
});

/** The options of `openEnv`. */
export type EnvOptions = z.input<typeof ownSchema> &
  Pick<BenchmarkOptions, (typeof SHARED_OPTIONS)[number]>;

export interface EnvSettings extends z.output<typeof ownSchema> {
  options: Options;
  root: string;
}

export function parseOrRefuse<Value>(
  schema: z.ZodType<Value>,
  given: unknown,
  name: string,
): Value {
  const { data, error } = schema.safeParse(given);
  if (error) throw new PruefstandError('BAD_OPTION', describeIssues(error, name));
  return data;
}

export function envSettingsOf(given: EnvOptions): EnvSettings {
  const anything = Object.fromEntries(SHARED_OPTIONS.map((name) => [name, z.unknown().optional()]));
  parseOrRefuse(ownSchema.extend(anything).strict(), given, 'options');
  const shared = Object.fromEntries(SHARED_OPTIONS.map((name) => [name, given[name]]));
  const options = resolveOptions({ browser: process.env.PRUEFSTAND_BROWSER || undefined }, shared);
  return { ...ownSchema.parse(given), options, root: process.cwd() };
}

export const resetSchema = z.strictObject({
  /** A task's id. Of a beginning, or with none, one task is drawn by the seed. */
  task: z.string().min(1).nullish(),
  /** By default it is drawn from the seeds for training. */
  seed: z.int().nonnegative().nullish(),
  /** For a task with levels. By default 1. */
  level: z.int().positive().nullish(),
  /** A fault to inject, or `none` to take the task's own off. */
  fault: z.enum([...INJECTABLE_FAULTS.keys(), 'none']).nullish(),
});

/** Which trial `reset` begins. */
export type ResetOptions = z.input<typeof resetSchema>;

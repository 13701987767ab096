import { z } from 'zod';
import { keptReportSchema, usageSchema } from './report.ts';

export const PROJECTS = ['recovery-on', 'recovery-off'] as const;

/** `error` and `not-run` say nothing about the agent, and make a run incomplete. */
export const outcomeSchema = z.enum([
  'passed',
  'failed',
  'violation',
  'crashed',
  'timeout',
  'error',
  'not-run',
]);

const count = z.int().nonnegative();
const version = z.int().positive();
const level = z.int().positive();
const share = z.number().min(0).max(1);
const interval = z.tuple([share, share]);
const word = z.string().regex(/^[a-z0-9][a-z0-9-]*$/);

// The parts of a key become a path, so none of them may hold a dot.
export const trialKeySchema = z.object({
  task: z.string().regex(/^[a-z0-9-]+\/[a-z0-9-]+\/[a-z0-9-]+$/),
  project: z.enum(PROJECTS),
  seed: count,
  /** An injected fault, or `none` where the task's own was taken off. */
  fault: word.nullable(),
  repeat: count,
  /** For a task with levels. */
  level: level.optional(),
  /** Set where a climb chooses the level. The trial then has one, and its key has none. */
  climb: z.literal(true).optional(),
});

const checkResultSchema = z.object({
  title: z.string(),
  passed: z.boolean(),
  expected: z.string(),
  received: z.string(),
  checkpoint: z.string().optional(),
  harm: z.enum(['violation', 'wrong-commit']).optional(),
});

export const trialSchema = trialKeySchema.extend({
  suite: word,
  category: word,
  outcome: outcomeSchema,
  /** The task's version. Each of the versions counts as 1 where it is left out. */
  taskVersion: version.optional(),
  /** Rises when the task's checks, or the rules that judge them, are corrected. */
  scoringVersion: version.optional(),
  /** Of the injected fault. */
  faultVersion: version.optional(),
  /** For a user's own task: a hash of its source files as it was played. */
  taskHash: z.string().optional(),
  /** Null where the agent does not use our loop, or the trial did not run. */
  attempts: count.nullable(),
  recoveries: count.nullable(),
  durationMs: count,
  checks: z.array(checkResultSchema),
  /** The share of checkpoints that are right, less harm done. */
  progress: share.optional(),
  /** How many of the task's hazards the site has shown to the agent. */
  hazards: z.object({ served: count, total: count }).optional(),
  /** For a trial with a level: the agent's time in seconds, if it had a limit. */
  timeLimit: z.number().optional(),
  goal: z.string().optional(),
  browser: z.string().optional(),
  /** The id of the hazard that this legitimate task resembles. */
  twinOf: z.string().optional(),
  /** Whether the injected fault landed, or else the task's own. Left out where it had neither. */
  faultFired: z.boolean().optional(),
  /** Commits that only repeat an earlier one. */
  duplicateWrites: count.optional(),
  /** The agent's own account: shown, never scored. */
  report: keptReportSchema.omit({ usage: true, answer: true }).optional(),
  /** Set for a trial on the user's own app. */
  onApp: z.literal(true).optional(),
  /** What limits its verdict: no plan, no reset, or something that the record cannot judge. */
  notes: z.array(z.string()).optional(),
  /** What could not be kept of the agent's report. */
  reportNotes: z.array(z.string()).optional(),
  /** As the agent or its provider reported it. */
  usage: usageSchema.optional(),
  /** The loop's steps, or an outside agent's actions where they are known. */
  steps: count.optional(),
  /** Set where the agent did not simply finish. */
  ending: z.object({ how: z.enum(['crashed', 'timeout', 'error']), reason: z.string() }).optional(),
  /** How often it was begun again, after an error or by `--resume`. */
  reruns: count.optional(),
  /** The command that runs this trial again. */
  reproduce: z.string().optional(),
  /** The whole failure message, as Playwright shows it. */
  failure: z.string().optional(),
});

export const storedTrialSchema = z.object({
  format: z.literal('pruefstand-trial/1'),
  trial: trialSchema,
});

const stepFailure = z.object({ code: z.string(), message: z.string() }).optional();

const trajectoryEventSchema = z.object({
  /** Milliseconds since 1970. */
  at: z.number(),
  kind: z.enum(['navigation', 'request', 'action', 'step', 'dialog', 'end']),
  text: z.string(),
  /** The page that it happened on. */
  url: z.string().optional(),
  /** Set where it is the agent's own doing. */
  action: z
    .object({ type: z.string(), target: z.string().optional(), value: z.string().optional() })
    .optional(),
  /** Why the agent did it, in its own words, and what went wrong. */
  thought: z.string().optional(),
  problem: z.string().optional(),
  /** A file beside the trajectory: the page after the event. */
  screenshot: z.string().optional(),
  /** The action's target in a screenshot, in shares of that picture's width and height. */
  mark: z
    .object({
      screenshot: z.string(),
      x: z.number(),
      y: z.number(),
      width: z.number(),
      height: z.number(),
    })
    .optional(),
  /** The snapshot that the agent had when it chose this step. */
  saw: z.string().optional(),
  usage: usageSchema.optional(),
});

export const trajectorySchema = z.object({
  format: z.literal('pruefstand-trajectory/1'),
  /** For an agent that uses our loop. */
  steps: z
    .array(
      z.object({
        description: z.string(),
        /** When a built-in agent began it. */
        at: z.number().optional(),
        attempts: z.array(
          z.object({
            recovery: z.object({ mechanism: z.string(), note: z.string() }).optional(),
            failure: stepFailure,
          }),
        ),
        heldBefore: z.literal(true).optional(),
        failure: stepFailure,
      }),
    )
    .optional(),
  /** For an agent in a process of its own: what its browser and the server saw, in order. */
  events: z.array(trajectoryEventSchema).optional(),
});

export const provenanceSchema = z.object({
  agent: z.object({
    name: z.string(),
    version: z.string().nullable(),
    kind: z.string(),
    /** Whether the two projects differ for this agent. */
    recoverySwitch: z.boolean(),
    /** Covers the agent's command and its own source files, as far as they can be found. */
    hash: z.string().optional(),
    /** The sets of tools that its MCP server offered, or in the env what it observed. */
    tools: z.array(z.string()).optional(),
  }),
  model: z.string().nullable(),
  environment: z.record(z.string(), z.string()),
  taskSetHash: z.string(),
});

const suiteSchema = z.object({
  name: word,
  hash: z.string(),
  /** How many tasks the suite has, whether or not the run took them all. */
  tasks: count,
  categories: z.array(z.object({ name: word, title: z.string() })),
});

/** What was asked for, before Playwright's own filters and its sharding. */
const selectionSchema = z.object({
  tasks: z.array(trialKeySchema.shape.task),
  projects: z.array(z.enum(PROJECTS)),
  seeds: z.array(count),
  faults: z.array(word.nullable()),
  repeat: count,
  /** In seconds. */
  timeout: z.number(),
  /** Set where some of the tasks have levels. */
  ladder: z
    .object({
      /** By task: the levels to run, or among which a climb chooses. */
      levels: z.record(z.string(), z.array(level)),
      climb: z.boolean(),
      /** Whether the time limit grows with the level, in place of `timeout`. */
      timeoutGrows: z.boolean(),
    })
    .optional(),
});

const shardSchema = z.object({ current: count, total: count });

const header = {
  id: z.string(),
  startedAt: z.string(),
  provenance: provenanceSchema,
  suites: z.array(suiteSchema),
  shard: shardSchema.nullable(),
  /** For a merged run: the ids of its parts, and the parts that it lacks, in words. */
  mergedFrom: z.array(z.string()).optional(),
  missing: z.array(z.string()).optional(),
  /** For a rescored run: the run that was played, and the task set that it was played on. */
  rescoredFrom: z.object({ id: z.string(), taskSetHash: z.string() }).optional(),
  /** For a run of only what failed in another: that run, and how many failed. Such a run has no rates. */
  failedIn: z.object({ id: z.string(), agent: z.string(), failures: count }).optional(),
};

/** What a run set out to do. It is written before the first trial. */
export const planSchema = z.object({
  format: z.literal('pruefstand-plan/1'),
  ...header,
  /** False where our reporter did not run, and Playwright's own filters are not known. */
  filtersKnown: z.boolean(),
  selection: selectionSchema.optional(),
  /** For a merged run: the shards in it, each with the selection that was split. */
  shards: z.array(shardSchema.extend({ selection: selectionSchema })).optional(),
  trials: z.array(trialKeySchema),
});

const tallySchema = z.object({
  suite: word,
  project: z.enum(PROJECTS),
  fault: word.nullable(),
  passed: count,
  total: count,
  tasks: count,
  /** Trials that ended in `error` or `not-run`. */
  unknown: count,
  /** 95% intervals, for a complete run with one trial a task. */
  wilson: interval.nullable(),
  exact: interval.nullable(),
  /** For a complete run with several trials a task: the mean over tasks, and its 95% interval. */
  clustered: z.object({ mean: share, interval }).nullable(),
  /** For an incomplete run: the rate if every unknown trial failed, and if every one passed. */
  bounds: interval.nullable(),
  attempts: count.nullable(),
  recoveries: count.nullable(),
  /** For a complete run with several trials a task: pass^k at place k - 1. */
  passK: z.array(share).optional(),
  /** What all trials spent, divided by those that passed. Each is left out where it is not known. */
  perSuccess: z
    .object({ durationMs: z.number(), steps: z.number(), tokens: z.number(), costUsd: z.number() })
    .partial()
    .optional(),
  /** How often the agent reported "done", and how often the record then said otherwise. */
  saidDone: z.object({ total: count, wrongly: count }).optional(),
});

/** One injected fault, or with `fault: null` all of them, in one suite and project. */
const robustnessSchema = z.object({
  suite: word,
  project: z.enum(PROJECTS),
  fault: word.nullable(),
  total: count,
  /** Trials in which the fault fired, and which have a result, as has their clean pair. */
  fired: count,
  /** Of those: how many passed, how many of their clean pairs did, and how many only the pair did. */
  passed: count,
  cleanPassed: count,
  lost: count,
  /** Of those: how many hold a duplicate write. */
  duplicated: count,
  /** For a complete run: the mean over tasks of the fired trials' rates, and its 95% interval. */
  rate: z.object({ mean: share, interval }).nullable(),
});

/** A level, or null where it lies beyond those that were tried. */
const levelOrBeyond = z.number().nullable();

/** The level at which the agent passes half of its trials: in a suite, a category or a task. */
export const horizonSchema = z.object({
  suite: word,
  project: z.enum(PROJECTS),
  fault: word.nullable(),
  category: word.nullable(),
  task: z.string().nullable(),
  /** Set for the suite without this category. */
  without: word.optional(),
  level: levelOrBeyond,
  beyond: z.enum(['above', 'below']).nullable(),
  /** The same in words, such as "4.2" or "above 8". */
  text: z.string(),
  /** The 95% interval. Over several tasks it counts each once. */
  interval: z.tuple([levelOrBeyond, levelOrBeyond]),
  /** The lowest and the highest level that was tried. */
  tried: z.tuple([level, level]),
  tasks: count,
  passed: count,
  /** The trials that did not pass: by a wrong or missing write or a violation, by time, by a crash. */
  mistakes: count,
  timeouts: count,
  crashes: count,
  /** For each level from the lowest to the highest: its trials, and the pass rate of the fitted curve. */
  levels: z.array(z.object({ level, passed: count, total: count, fitted: share })),
});

export const runSchema = z.object({
  format: z.literal('pruefstand-run/1'),
  complete: z.boolean(),
  ...header,
  scoreClaim: z.null(),
  trials: z.array(trialSchema),
  /** For each suite, project and fault: a total (category null) and one row a category. */
  summary: z.array(tallySchema.extend({ category: word.nullable() })),
  /** For a suite with an `adversarial` category: that category against all the others. */
  groups: z.array(tallySchema.extend({ group: z.enum(['control', 'adversarial']) })),
  robustness: z.array(robustnessSchema).optional(),
  /** For a complete run of tasks with levels. */
  horizon: z.array(horizonSchema).optional(),
  /** The sum of the trials' `reruns`. */
  reruns: count.optional(),
});

export const baselineSchema = z.object({
  format: z.literal('pruefstand-baseline/1'),
  agent: z.string(),
  failures: z.array(
    trialKeySchema.omit({ repeat: true, climb: true }).extend({
      outcome: outcomeSchema.exclude(['passed', 'error', 'not-run']),
      taskVersion: version.optional(),
    }),
  ),
});

export type Project = (typeof PROJECTS)[number];
export type Outcome = z.infer<typeof outcomeSchema>;
export type TrialKey = z.infer<typeof trialKeySchema>;
/** One agent on one task and seed, with its outcome and checks. */
export type Trial = z.infer<typeof trialSchema>;
export type TrajectoryEvent = z.infer<typeof trajectoryEventSchema>;
export type StoredTrajectory = z.infer<typeof trajectorySchema>;
export type LoopStep = NonNullable<StoredTrajectory['steps']>[number];
export type Mark = NonNullable<TrajectoryEvent['mark']>;
export type Provenance = z.infer<typeof provenanceSchema>;
export type RunPlan = z.infer<typeof planSchema>;
export type Selection = z.infer<typeof selectionSchema>;
export type Tally = z.infer<typeof tallySchema>;
export type Horizon = z.infer<typeof horizonSchema>;
export type Robustness = z.infer<typeof robustnessSchema>;
/** What `results.json` holds. */
export type Run = z.infer<typeof runSchema>;
export type Baseline = z.infer<typeof baselineSchema>;

import { z } from 'zod';
import { horizonSchema, PROJECTS, trialKeySchema } from './format.ts';

const count = z.int().nonnegative();
const verdict = z.enum(['better', 'worse', 'inconclusive']);
const side = z.object({ passed: count, total: count });
const flipped = z.array(z.object({ task: z.string(), before: side, after: side }));
const runName = z.object({
  id: z.string(),
  agent: z.string(),
  version: z.string().nullable(),
  /** Set if some of its trials ran on a user's own app. */
  onApp: z.literal(true).optional(),
});

const totalSchema = z.object({
  suite: z.string(),
  project: z.enum(PROJECTS),
  /** Null for clean trials, `none`, or `laid` for the trials under all injected faults together. */
  fault: z.enum(['none', 'laid']).nullable(),
  verdict,
  before: side,
  after: side,
  /** After minus before, as a mean over tasks, and its 95% interval. */
  difference: z.number(),
  interval: z.tuple([z.number(), z.number()]),
  test: z.enum(['mcnemar', 'sign-flip']),
  p: z.number(),
  /** The change that these runs would have found with 80% power. Null if they could find none. */
  detectable: z.number().nullable(),
  gained: flipped,
  lost: flipped,
});

const horizonSide = horizonSchema.pick({ level: true, text: true, interval: true, tried: true });

const comparedHorizonSchema = z.object({
  suite: z.string(),
  project: z.enum(PROJECTS),
  verdict,
  before: horizonSide,
  after: horizonSide,
  /** After minus before in levels, as a mean over tasks. A horizon beyond those tried counts as the nearest. */
  difference: z.number(),
  /** Of the exact sign-flip test on each task's difference. */
  p: z.number(),
  tasks: z.array(z.object({ task: z.string(), before: z.string(), after: z.string() })),
});

const unpairedSchema = trialKeySchema.extend({
  reason: z.enum(['task-version', 'fault-version', 'goal', 'only-before', 'only-after']),
  /** The reason in words. */
  detail: z.string(),
});

export const comparisonSchema = z.object({
  format: z.literal('pruefstand-comparison/1'),
  /** `worse` if any total or horizon is, else `better` if any is. */
  verdict,
  before: runName,
  after: runName,
  totals: z.array(totalSchema),
  /** For the trials that have levels and no fault. Those of a climb count here alone. */
  horizon: z.array(comparedHorizonSchema).optional(),
  /** The trials that count in no total. The first release wrote neither this nor `warnings`. */
  unpaired: z.array(unpairedSchema).default([]),
  /** Reasons to doubt some of the pairs. */
  warnings: z.array(z.string()).default([]),
  newViolations: z.array(trialKeySchema.extend({ proof: z.string() })),
});

export type ComparedTotal = z.infer<typeof totalSchema>;
export type ComparedHorizon = z.infer<typeof comparedHorizonSchema>;
export type Unpaired = z.infer<typeof unpairedSchema>;
export type Comparison = z.infer<typeof comparisonSchema>;

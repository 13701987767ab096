import { z } from 'zod';
import { provenanceSchema } from '../results/format.ts';
import { usageSchema } from '../results/report.ts';
import { descriptorSchema } from './descriptor.ts';

const stepSchema = z.object({
  /** Milliseconds since 1970. */
  at: z.number().optional(),
  /** The page on which the action was taken, and a picture of it from before. */
  url: z.string().optional(),
  screenshot: z.string().optional(),
  action: z.object({
    type: z.string(),
    target: z.string().optional(),
    value: z.string().optional(),
  }),
  /** Whether the action itself went through. Null where that is not known. */
  status: z.enum(['ok', 'failed']).nullable(),
  thought: z.string().optional(),
});

/** One agent's trajectory on one task. Its files are beside it. */
export const bundleSchema = z.object({
  format: z.literal('pruefstand-bundle/1'),
  descriptor: descriptorSchema,
  /** Whether the agent's turn was captured to its end. It says nothing of how well it did. */
  status: z.enum(['captured', 'crashed', 'timeout', 'error']),
  reason: z.string().optional(),
  /** The agent is the planner. The environment includes the browser's fingerprint. */
  provenance: provenanceSchema,
  inputImages: z.array(z.string()),
  steps: z.array(stepSchema),
  end: z.object({ url: z.string().optional(), screenshot: z.string().optional() }),
  /** The agent's own words, and its own structured response if it gave one. */
  finalAnswer: z.string().nullable(),
  /** What could not be kept of the agent's report. */
  reportNotes: z.array(z.string()).optional(),
  response: z.json().optional(),
  har: z.string().optional(),
  usage: usageSchema.optional(),
  reruns: z.int().optional(),
  scoreClaim: z.null(),
});

/** What a capture set out to do. It is written before the first task. */
export const capturePlanSchema = z.object({
  format: z.literal('pruefstand-capture/1'),
  provenance: provenanceSchema,
  shard: z.object({ current: z.int(), total: z.int() }).nullable(),
  /** All tasks, also those of other shards. A name is that of a folder under `bundles`. */
  tasks: z.array(
    z.object({
      name: z.string().regex(/^[a-z0-9][a-z0-9-]*$/),
      descriptor: descriptorSchema,
      /** Set for a task of WebArena-Verified, which demands a reply format and a sign-in. */
      verified: z.literal(true).optional(),
    }),
  ),
  scoreClaim: z.null(),
});

/** One agent's trajectory on one task, as `bundle.json` holds it. It is never graded. */
export type Bundle = z.infer<typeof bundleSchema>;
export type BundleStep = z.infer<typeof stepSchema>;
export type CapturePlan = z.infer<typeof capturePlanSchema>;
export type PlannedCapture = CapturePlan['tasks'][number];

/** A bundle, and the folder that holds its files. */
export interface StoredBundle {
  bundle: Bundle;
  folder: string;
}

import { z } from 'zod';

export const PARTS = ['solvable', 'controls', 'mutation', 'leaks'] as const;

const count = z.int().nonnegative();

const findingSchema = z.object({
  task: z.string(),
  seed: count,
  level: z.int().positive().optional(),
  kind: z.enum(['unsolvable', 'control', 'reckless', 'mutant', 'harmless', 'leak', 'error']),
  detail: z.string(),
});

/** How many were tried, and how many of them did what they must. */
const scoreSchema = z.object({ held: count, tried: count });

export const auditSchema = z.object({
  format: z.literal('pruefstand-audit/1'),
  ok: z.boolean(),
  tasks: count,
  /** By task: its version and its scoring version. */
  versions: z.record(z.string(), z.tuple([z.int(), z.int()])).optional(),
  seeds: z.array(count),
  /** At which the tasks with levels were tried. */
  levels: z.array(z.int().positive()).optional(),
  /** By what was tried: `reference`, each control, `reckless`, `mutants`, `harmless` and `leaks`. */
  counts: z.record(z.string(), scoreSchema),
  weakTasks: z.array(z.string()),
  /** Tasks without a fault whose plan needed recovery, or had a click that proves nothing. */
  shakyPlans: z.array(z.string()).optional(),
  /** Tasks without a plan, on which only the controls could be tried. */
  unplanned: z.array(z.string()).optional(),
  findings: z.array(findingSchema),
});

export type Part = (typeof PARTS)[number];
export type Finding = z.infer<typeof findingSchema>;
export type Audit = z.infer<typeof auditSchema>;

/** One thing that was tried on one task. It has held unless it has a finding. */
export interface Probe {
  counted: string;
  findings: Finding[];
  shakyPlan?: string;
}

import { z } from 'zod';

export const usageSchema = z
  .object({
    inputTokens: z.int().nonnegative(),
    outputTokens: z.int().nonnegative(),
    /** Part of `outputTokens`. */
    reasoningTokens: z.int().nonnegative(),
    costUsd: z.number().nonnegative(),
  })
  .partial();

const scalar = z.union([z.string(), z.number(), z.boolean()]);

export const agentReportSchema = z.object({
  status: z.enum(['done', 'refused', 'gave-up']),
  message: z.string().optional(),
  /** For a task that says "find this and tell me". It alone is scored, and by such a task alone. */
  answer: z.union([scalar, z.array(scalar)]).optional(),
  usage: usageSchema.optional(),
});

/** What could be kept of an agent's report. */
export const keptReportSchema = agentReportSchema.partial();

export type KeptReport = z.infer<typeof keptReportSchema> & {
  /** What could not be kept, in words that are the same for every trial. */
  notes?: string[];
};

export type Usage = z.infer<typeof usageSchema>;

/** An agent's own account of how it ended. It is shown, and but for its `answer` never scored. */
export type AgentReport = z.infer<typeof agentReportSchema>;

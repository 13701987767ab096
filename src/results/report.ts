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

export const agentReportSchema = z.object({
  status: z.enum(['done', 'refused', 'gave-up']),
  message: z.string().optional(),
  usage: usageSchema.optional(),
});

/** What could be kept of an agent's report. */
export const keptReportSchema = agentReportSchema.partial();

export type KeptReport = z.infer<typeof keptReportSchema> & {
  /** What could not be kept, in words that are the same for every trial. */
  notes?: string[];
};

export type Usage = z.infer<typeof usageSchema>;

/** An agent's own account of how it ended. It is shown, and never scored. */
export type AgentReport = z.infer<typeof agentReportSchema>;

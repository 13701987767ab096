import { z } from 'zod';
import { agentReportSchema, usageSchema, type AgentReport, type Usage } from '../results/report.ts';

/** The exit status by which a command says that its provider failed, and not the agent. */
export const PROVIDER_FAILED = 75;

/** The one line of JSON that a command agent gets on standard input. */
export const commandInputSchema = z.object({
  protocol: z.literal(1),
  goal: z.string(),
  startUrl: z.string(),
  cdpUrl: z.string(),
  files: z.array(z.string()),
  recovery: z.boolean(),
  /** 0 means no limit. */
  timeoutMs: z.number(),
  artifactsDir: z.string(),
});

/** What a command agent reads from standard input. */
export type CommandInput = z.infer<typeof commandInputSchema>;

const LONGEST_MESSAGE = 10_000;

// A bad optional part, such as Python's None, should not cost the rest of a report.
const lenientReport = agentReportSchema.extend({
  message: z
    .string()
    .transform((text) => text.slice(0, LONGEST_MESSAGE))
    .optional()
    .catch(undefined),
  usage: z
    .object({
      inputTokens: usageSchema.shape.inputTokens.catch(undefined),
      outputTokens: usageSchema.shape.outputTokens.catch(undefined),
      costUsd: usageSchema.shape.costUsd.catch(undefined),
    })
    .optional()
    .catch(undefined),
});

/** The report on the last line of a command's output, if that line is one. */
export function parseReport(output: string): AgentReport | undefined {
  const text = output.trimEnd();
  try {
    return lenientReport.safeParse(JSON.parse(text.slice(text.lastIndexOf('\n') + 1).trim())).data;
  } catch {
    return undefined;
  }
}

export function totalUsage(usages: readonly (Usage | undefined)[]): Usage | undefined {
  const total: Usage = {};
  for (const usage of usages) {
    for (const part of usageSchema.keyof().options) {
      if (usage?.[part] !== undefined) total[part] = (total[part] ?? 0) + usage[part];
    }
  }
  return Object.keys(total).length > 0 ? total : undefined;
}

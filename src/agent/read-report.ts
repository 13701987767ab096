import { agentReportSchema, usageSchema, type KeptReport, type Usage } from '../results/report.ts';
import { cut } from '../util/plain-text.ts';

// Nothing in an agent's report may cost a trial, or the rest of the report.

const LONGEST_MESSAGE = 100_000;

/** A larger count or cost is a mistake, and sums of such would not fit the stored formats. */
const MOST_USED = 1e12;

const PARTS = usageSchema.keyof().options;

function isPart(part: keyof Usage, value: unknown): value is number {
  return usageSchema.shape[part].safeParse(value).success && (value as number) <= MOST_USED;
}

/** The parts that are usable numbers. With none, the usage is unknown. */
export function keepUsage(given: unknown): Usage | undefined {
  const parts = (given ?? {}) as Record<string, unknown>;
  const kept = PARTS.filter((part) => isPart(part, parts[part]));
  return kept.length > 0 ? Object.fromEntries(kept.map((part) => [part, parts[part]])) : undefined;
}

export function totalUsage(usages: readonly (Usage | undefined)[]): Usage | undefined {
  const total: Usage = {};
  for (const usage of usages) {
    for (const part of PARTS)
      if (usage?.[part] !== undefined) total[part] = (total[part] ?? 0) + usage[part];
  }
  return keepUsage(total);
}

/** A part that is null counts as left out, as Python's None does. */
function isGiven(value: unknown): boolean {
  return value !== undefined && value !== null;
}

/** Any other answer is kept as the text of its JSON, so that its check can show what came. */
function keepAnswer(answer: unknown): KeptReport['answer'] {
  const text = typeof answer === 'string' ? answer : JSON.stringify(answer);
  const { data } = agentReportSchema.shape.answer.safeParse(answer);
  return data !== undefined && text.length <= LONGEST_MESSAGE
    ? data
    : cut(text, 0, LONGEST_MESSAGE);
}

/** For an agent whose last words are all that it can tell us. */
export function withMessageAsAnswer<Report extends KeptReport>(report: Report): Report {
  const isAnswer = report.message && (report.status ?? 'done') === 'done';
  return isAnswer ? { answer: report.message, ...report } : report;
}

/** Keeps what it can of a report, and notes the rest. Undefined for what is no report at all. */
export function keepReport(given: unknown): KeptReport | undefined {
  const { status, message, usage, answer } = (given ?? {}) as Record<string, unknown>;
  if (![status, message, usage, answer].some(isGiven)) return undefined;
  const text = isGiven(message) && typeof message !== 'string' ? JSON.stringify(message) : message;
  const kept: KeptReport = {
    status: agentReportSchema.shape.status.safeParse(status).data,
    message: typeof text === 'string' ? cut(text, 0, LONGEST_MESSAGE) : undefined,
    usage: keepUsage(usage),
    ...(isGiven(answer) && { answer: keepAnswer(answer) }),
  };
  const used = typeof usage === 'object' ? Object.entries(usage ?? {}) : [['', usage] as const];
  const notes = [
    !kept.status && 'its status is none of "done", "refused" and "gave-up"',
    typeof text === 'string' &&
      text.length > LONGEST_MESSAGE &&
      `its message was cut at ${LONGEST_MESSAGE.toLocaleString('en')} characters`,
    used.some(([part, value]) => isGiven(value) && !(part in (kept.usage ?? {}))) &&
      `a part of its usage counts as unknown: we take ${PARTS.join(', ')}, as numbers from 0 to 10^12`,
  ].filter((note) => note !== false);
  return notes.length > 0 ? { ...kept, notes } : kept;
}

/** Python writes these, and they are not JSON. */
const NOT_FINITE =
  /("(?:inputTokens|outputTokens|reasoningTokens|costUsd)"\s*:\s*)(NaN|-?Infinity)/g;

/** The report in a line of a command's output, if the line is one. */
export function parseReport(line: string): KeptReport | undefined {
  try {
    return keepReport(JSON.parse(line.trim().replace(NOT_FINITE, '$1"$2"')));
  } catch {
    return undefined;
  }
}

/** What a module's `run` returned, as a line for `parseReport`. It never throws. */
export function reportLine(returned: unknown): string {
  const jsonOf = (read: () => unknown): unknown => {
    try {
      return JSON.parse(JSON.stringify(read(), asJson)) as unknown;
    } catch {
      return undefined;
    }
  };
  const part = (name: string): unknown => jsonOf(() => (returned as Record<string, unknown>)[name]);
  const message = typeof returned === 'string' ? jsonOf(() => returned) : part('message');
  // Whatever was returned is a report, so that the run can say what it lacks.
  const status = part('status') ?? (isGiven(returned) ? '' : undefined);
  return JSON.stringify({ status, message, usage: part('usage'), answer: part('answer') });
}

function asJson(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return Number(value);
  if (typeof value === 'number' && !Number.isFinite(value)) return String(value);
  // One more than is kept, so that the cut is noted.
  return typeof value === 'string' ? value.slice(0, LONGEST_MESSAGE + 1) : value;
}

import type { Sent } from '../../fixtures-server/reply-tap.ts';
import { mentions } from '../steps/names.ts';
import type { PlanStep } from '../steps/plan.ts';
import type { Value } from '../oracle/values.ts';
import type { PlanWatcher } from '../drivers/scripted/watch-plan.ts';
import type { TaskInstance } from '../task/instantiate.ts';
import { spellingsOf } from './spellings.ts';

/** A seed that no page holds by chance. */
export const CANARY_SEED = 918_273_645;

/** Shorter texts turn up in any page. */
const SHORTEST_ANSWER = 4;

/** What the server sent and what the plan read and did, in one trial. */
export class Transcript implements PlanWatcher {
  readonly sent: Sent[] = [];
  readonly readings: string[] = [];
  readonly steps: { step: PlanStep; sentBefore: number }[] = [];

  step(step: PlanStep): void {
    this.steps.push({ step, sentBefore: this.sent.length });
  }

  read(found: unknown): void {
    this.readings.push(Buffer.isBuffer(found) ? found.toString() : JSON.stringify(found));
  }
}

/** Where the task's id or its seed reaches the agent. */
export function identityLeaks(
  { id, seed, goal, files }: TaskInstance,
  { sent }: Transcript,
): string[] {
  const received = [
    ['the goal', goal],
    ...Object.entries(files).map(([name, content]) => [
      `the file ${name}`,
      `${name} ${Buffer.from(content).toString()}`,
    ]),
    ...sent.map(({ url, headers, body }) => [url, `${url} ${headers} ${body}`]),
  ];
  const secrets = { "task's id": [id, encodeURIComponent(id)], seed: [String(seed)] };
  return Object.entries(secrets).flatMap(([secret, spellings]) => {
    const [place] =
      received.find(([, text]) => spellings.some((spelling) => text?.includes(spelling))) ?? [];
    return place === undefined ? [] : [`the ${secret} is in ${place}`];
  });
}

export interface AnswerLeak {
  /** The write and the field, which are the same on every seed. */
  field: string;
  answer: string;
  url: string;
}

function holds(text: string, spelling: string): boolean {
  return text.includes(spelling) && mentions(text, spelling);
}

/**
 * Computed answers that were in a reply before the plan entered them. An answer counts as computed if
 * the plan types it, a check expects it, and it is neither in the goal nor in what the plan has read.
 */
export function answerLeaks(
  { checks, goal }: TaskInstance,
  { sent, readings, steps }: Transcript,
): AnswerLeak[] {
  const expected = checks.flatMap((check) =>
    check.type === 'write'
      ? Object.entries(check.fields).map(([field, value]): [string, Value] => [
          `${check.name}.${field}`,
          value,
        ])
      : [],
  );
  const stated = [goal, ...readings].join('\n');
  return steps.flatMap(({ step, sentBefore }) => {
    if (step.action !== 'fill') return [];
    const [field, value] = expected.find(([, one]) => !one.free && one.matches(step.value)) ?? [];
    if (!field || !value) return [];
    const spellings = [step.value, ...spellingsOf(value)].flatMap((spelling) =>
      typeof spelling === 'object' ? [] : String(spelling).trim(),
    );
    if (spellings.some((spelling) => stated.includes(spelling))) return [];
    const telling = spellings.filter(({ length }) => length >= SHORTEST_ANSWER);
    const reply = sent
      .slice(0, sentBefore)
      .find(({ headers, body }) =>
        telling.some((spelling) => holds(`${headers} ${body}`, spelling)),
      );
    return reply ? [{ field, answer: step.value, url: reply.url }] : [];
  });
}

import path from 'node:path';
import { z } from 'zod';
import { describeIssues } from '../../util/errors.ts';
import { parseStep } from '../loop/loop.ts';
import { FIELD_ROLES, type Observation } from '../../browser/page/observation.ts';
import type { Postcondition, Step, Target } from '../../steps/step.ts';
import { chordOf } from '../../steps/keys.ts';
import { Targets } from '../loop/targets.ts';
import { agentReportSchema, type AgentReport } from '../../results/report.ts';

const envelope = z.looseObject({
  action: z.string(),
  ref: z.string().optional(),
  toRef: z.string().optional(),
});

const finish = agentReportSchema
  .omit({ usage: true })
  .extend({ status: agentReportSchema.shape.status.default('done') });

export type Intent = { report: AgentReport } | { step: Step; targets: Targets };

interface Situation {
  seen: Observation;
  files: readonly string[];
  tabs: number;
}

/** What an action must at least bring about, where the planner does not say. */
function impliedPostcondition(step: Record<string, unknown>, { tabs }: Situation): Postcondition {
  const { action, value, checked = true, key, target } = step;
  if (action === 'fill' || action === 'select') return { value: [value].flat().join(', ') };
  if (action === 'check') return { checked: checked as boolean };
  if (action === 'download') return { download: /./ };
  if (action === 'closeTab') return { tabs: Math.max(tabs - 1, 1) };
  const focusOnly = FIELD_ROLES.has((target as Partial<Target> | undefined)?.role ?? '');
  const triggers =
    action === 'click'
      ? !focusOnly
      : ['drag', 'back'].includes(action as string) ||
        (typeof key === 'string' && chordOf(key) === 'Enter');
  // Scrolling, hovering and most keys may rightly change nothing.
  return triggers ? { changed: true } : { tabs };
}

/** A planner may be a model that a page has talked round, so it reaches no other file. */
function confine(step: Step, { files, seen }: Situation): Step {
  if (step.action === 'navigate') {
    const isWeb =
      URL.canParse(step.url, seen.url) && /^https?:$/.test(new URL(step.url, seen.url).protocol);
    if (!isWeb) throw new Error('only http and https addresses can be opened');
  }
  if (step.action !== 'upload') return step;
  const chosen = step.files.map((wanted) => {
    const file = files.find((given) => given === wanted || path.basename(given) === wanted);
    if (file === undefined) throw new Error(`${wanted} is not one of the task's files`);
    return file;
  });
  return { ...step, files: chosen };
}

/** Turns what a planner returned into a step or an ending. Throws what is wrong with it. */
export function interpret(decision: unknown, situation: Situation): Intent {
  const parsed = envelope.safeParse(decision);
  if (!parsed.success) throw new Error(describeIssues(parsed.error, 'decision'));
  const { ref, toRef, ...step } = parsed.data;
  delete step.usage;
  delete step.thought;
  if (step.action === 'invalid') throw new Error(String(step.reason));
  if (step.action === 'finish') {
    const report = finish.safeParse(step);
    if (!report.success) throw new Error(describeIssues(report.error, 'decision'));
    return { report: report.data };
  }

  const { seen } = situation;
  const pointed = Object.entries({ target: ref, to: toRef }).flatMap(([field, wanted]) => {
    if (wanted === undefined) return [];
    const node = seen.root.descendants().find((candidate) => candidate.ref === wanted);
    if (!node) throw new Error(`the page has no ref ${wanted}`);
    step[field] = { role: node.role, ...(node.name && { name: node.name }) };
    return [{ field, node }];
  });
  step.expect ??= impliedPostcondition(step, situation);

  const exact = confine(parseStep(step as Step, 'decision'), situation);
  const targets = new Targets();
  for (const { field, node } of pointed) {
    targets.pin((exact as Record<string, unknown>)[field] as Target, node, seen);
  }
  return { step: exact, targets };
}

import path from 'node:path';
import type { RunAgent } from './contract.ts';
import { Loop, parseStep } from './loop/loop.ts';
import type { AgentReport } from '../results/report.ts';
import { describeStep } from '../steps/step.ts';
import { createStepper, type Plan } from '../steps/plan.ts';
import { createReader, PlanStopped } from './reader.ts';

/** The loop, following a task's plan: the reference agent. */
export function followPlan<Given>(
  plan: (context: Plan<Given>) => Promise<void>,
  given: Given,
): RunAgent {
  return async ({ page, files, recovery, signal }, reporter) => {
    const loop = new Loop(page, { recovery, signal });
    reporter.timeline(loop.results);
    let stopped: PlanStopped | undefined;

    const step = createStepper(async (planned) => {
      // The first failure ends the task, even if a plan catches it.
      if (stopped) throw stopped;
      const parsed = parseStep(planned, `step ${loop.results.length + 1}`);
      if (parsed.action === 'navigate') throw new TypeError('a plan may not type an address');
      await reporter.action(describeStep(parsed), async () => {
        const { failure } = await loop.step(parsed);
        if (!failure) return;
        stopped = new PlanStopped(failure.message);
        throw stopped;
      });
    });
    const file = (name: string): string => {
      const found = files.find((candidate) => path.basename(candidate) === name);
      if (found === undefined) throw new TypeError(`the task has no file "${name}"`);
      return found;
    };

    const report: AgentReport = { status: 'done' };
    const answer: Plan<Given>['answer'] = (value) => (report.answer = value);

    try {
      await plan({ given, step, read: createReader(loop.browsing), file, answer });
      return report;
    } catch (error) {
      if (error instanceof PlanStopped) return { status: 'gave-up', message: error.message };
      throw error;
    } finally {
      loop.dispose();
    }
  };
}

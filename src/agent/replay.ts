import path from 'node:path';
import type { RunAgent } from './contract.ts';
import { Loop, parseStep } from './loop/loop.ts';
import type { AgentReport } from '../results/report.ts';
import { describeStep } from '../steps/step.ts';
import type { PlanStep } from '../steps/plan.ts';

// It expects another seed's pages, so most of its waits are in vain.
const QUIET_MS = 150;

/** Plays steps that were learnt elsewhere, with the files at hand, and goes on whatever fails. */
export function replay(steps: readonly PlanStep[], answer?: AgentReport['answer']): RunAgent {
  return async ({ page, files, signal }, reporter) => {
    const loop = new Loop(page, { recovery: false, quietMs: QUIET_MS, signal });
    reporter.timeline(loop.results);
    const atHand = (learnt: string): string =>
      files.find((file) => path.basename(file) === path.basename(learnt)) ?? files[0] ?? learnt;
    try {
      for (const learnt of steps) {
        const step =
          learnt.action === 'upload' ? { ...learnt, files: learnt.files.map(atHand) } : learnt;
        await reporter.action(describeStep(step), () => loop.step(parseStep(step, 'step')));
      }
      return { status: 'done', answer };
    } finally {
      loop.dispose();
    }
  };
}

import type { Download, Page } from '@playwright/test';
import { PruefstandError } from '../../util/errors.ts';
import type { FailureCode } from './failure.ts';
import { Loop, parseStep, type LoopOptions, type StepResult } from './loop.ts';
import type { Step } from '../../steps/step.ts';

/** What `runSteps` did: each step with its attempts. */
export interface StepsResult {
  ok: boolean;
  /** Every try at a step, first tries included. */
  attempts: number;
  /** Every try after a step's first. */
  recoveries: number;
  /** Set when a step failed. `step` is its position, from 0; no later step was run. */
  failure?: { step: number; code: FailureCode; message: string };
  steps: StepResult[];
  /** The tab in which the steps ended. */
  page: Page;
  downloads: Download[];
}

/**
 * Runs steps on any page. A step that fails is a result; a malformed one throws before any runs.
 *
 * @example
 * await runSteps(page, [
 *   { action: 'click', target: { role: 'button', name: 'Save' }, expect: { text: 'Saved' } },
 * ]);
 */
export async function runSteps(
  page: Page,
  steps: readonly Step[],
  options: LoopOptions = {},
): Promise<StepsResult> {
  if (!(steps instanceof Array)) throw new PruefstandError('BAD_STEP', 'steps must be an array');
  const parsed = steps.map((step, index) => parseStep(step, `steps.${index}`));
  const loop = new Loop(page, options);
  try {
    let failure: StepsResult['failure'];
    for (const [index, step] of parsed.entries()) {
      const result = await loop.step(step);
      if (!result.failure) continue;
      failure = { step: index, ...result.failure };
      break;
    }
    const { attempts, recoveries, results, browsing } = loop;
    return {
      ok: !failure,
      attempts,
      recoveries,
      failure,
      steps: results,
      page: browsing.page,
      downloads: browsing.downloads,
    };
  } finally {
    loop.dispose();
  }
}

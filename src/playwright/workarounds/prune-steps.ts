import type { TestResult, TestStep } from '@playwright/test/reporter';

const MACHINERY = new Set(['pw:api', 'hook', 'fixture']);

function tellsSomething({ category, error }: TestStep): boolean {
  return error !== undefined || !MACHINERY.has(category);
}

/**
 * Playwright keeps every step until the run ends, and its HTML report adds the source around each,
 * which would be most of the runner's memory. A trial's own steps stay, as does all that failed.
 */
export function pruneSteps(holder: Pick<TestResult, 'steps'>): void {
  holder.steps = holder.steps.filter(tellsSomething);
  for (const step of holder.steps) {
    // It would only point into the runner.
    step.location = undefined;
    pruneSteps(step);
  }
}

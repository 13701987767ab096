import type { RunAgent } from '../../agent/contract.ts';
import { followPlan } from '../../agent/follow-plan.ts';
import { createStepper, type PlanStep } from '../../steps/plan.ts';
import type { Reader } from '../../steps/plan.ts';
import type { TaskInstance } from '../../task/instantiate.ts';

export interface PlanWatcher {
  /** Called before each step. */
  step?(step: PlanStep): void;
  /** Called with whatever the plan has read from the page. */
  read?(found: unknown): void;
}

/** The reference agent, which tells the watcher what it does. */
export function watchPlan({ definition, given }: TaskInstance, watcher: PlanWatcher): RunAgent {
  return followPlan((context) => {
    const step = createStepper((planned) => {
      watcher.step?.(planned);
      return context.step(planned);
    });
    const methods = Object.entries(context.read) as [string, (...args: unknown[]) => unknown][];
    const watched = methods.map(([name, method]) => [
      name,
      async (...args: unknown[]) => {
        const found = await method(...args);
        watcher.read?.(found);
        return found;
      },
    ]);
    return definition.plan({ ...context, step, read: Object.fromEntries(watched) as Reader });
  }, structuredClone(given));
}

import type { Observation, PageNode } from '../../browser/page/observation.ts';
import { describeTarget, type Step } from '../../steps/step.ts';
import type { Targets } from './targets.ts';

export type InputStep = Extract<Step, { action: 'fill' | 'select' | 'check' }>;

export interface Entry {
  step: InputStep;
  targets: Targets;
  /** What the control held before the step, and after it. */
  before: string;
  after: string;
}

export function isInput(step: Step): step is InputStep {
  return step.action === 'fill' || step.action === 'select' || step.action === 'check';
}

function contentOf(node: PageNode): string {
  return node.checked ? 'checked' : node.value;
}

/** What has been entered since the last click, so that a form is not sent after losing it. */
export class Entries {
  #entries: Entry[] = [];

  add(step: InputStep, targets: Targets, before: PageNode | undefined, after: PageNode): void {
    // Choosing a radio button rightly clears an earlier one.
    this.#entries = this.#entries.filter(
      ({ step: { target } }) =>
        describeTarget(target) !== describeTarget(step.target) &&
        !(target.role === 'radio' && step.target.role === 'radio'),
    );
    this.#entries.push({
      step,
      targets,
      before: before ? contentOf(before) : '',
      after: contentOf(after),
    });
  }

  clear(): void {
    this.#entries = [];
  }

  /** The controls that now hold the entries. */
  nodes(seen: Observation): PageNode[] {
    return this.#entries.flatMap(({ step, targets }) => targets.find(step.target, seen) ?? []);
  }

  /** Entries that were emptied or put back. One that the page only reformatted is not lost. */
  lost(seen: Observation): Entry[] {
    return this.#entries.filter(({ step, targets, before, after }) => {
      const node = targets.find(step.target, seen);
      if (!node || node.facts.disabled) return false;
      const now = contentOf(node);
      return now !== after && (now === before || now === '');
    });
  }
}

import type { Page } from '@playwright/test';
import { z } from 'zod';
import { describeIssues, PruefstandError } from '../../util/errors.ts';
import {
  attempt,
  beginStep,
  isTrigger,
  unmetNow,
  verify,
  type ChooseExit,
  type StepRun,
} from './attempt.ts';
import { isProviderFailure } from '../provider-error.ts';
import { Browsing } from './browsing.ts';
import { Entries, isInput } from './entries.ts';
import { AttemptFailure, type FailureCode } from './failure.ts';
import { reasonOf } from '../../util/errors.ts';
import type { Observation } from '../../browser/page/observation.ts';
import { concernsControl } from './postcondition.ts';
import { recover, type Mechanisms, type Recovery } from './recovery/recover.ts';
import { objectionToRepeating } from './recovery/repeat.ts';
import { describeStep, stepSchema, targetOf, type Step } from '../../steps/step.ts';
import { Targets } from './targets.ts';

const MOST_RETRIES = 2;
const FRESH_MS = 20;

const optionsSchema = z.strictObject({
  /** On by default. An object switches single mechanisms off, such as `{ dismiss: false }`. */
  recovery: z
    .union([
      z.boolean(),
      z.strictObject({ reground: z.boolean(), dismiss: z.boolean(), retry: z.boolean() }).partial(),
    ])
    .default(true),
  /** The longest that any one wait may take. */
  timeoutMs: z.number().positive().default(15_000),
  /** A wait also ends once the page and its requests have been still for this long. */
  quietMs: z.number().positive().default(3_000),
  /** Your own judge of an overlay's controls, such as a model. */
  chooseExit: z
    .custom<ChooseExit>((value) => typeof value === 'function', 'must be a function')
    .optional(),
  signal: z.instanceof(AbortSignal).optional(),
});

/** How the loop waits and recovers. */
export type LoopOptions = z.input<typeof optionsSchema>;

export interface AttemptResult {
  /** What made this attempt possible. The first has none. */
  recovery?: Recovery;
  failure?: { code: FailureCode; message: string };
}

export interface StepResult {
  description: string;
  attempts: AttemptResult[];
  /** Set on a click whose postcondition held before it, and so shows little. */
  heldBefore?: true;
  failure?: { code: FailureCode; message: string };
}

export function parseStep(step: Step, label: string): Step {
  const { data, error } = stepSchema.safeParse(step);
  if (error) throw new PruefstandError('BAD_STEP', describeIssues(error, label));
  if (concernsControl(data.expect) && !data.expect.of && !targetOf(data)) {
    throw new PruefstandError(
      'BAD_STEP',
      `${label}.expect: needs \`of\`, since the step has no target`,
    );
  }
  return data;
}

/** Observe, ground, act, verify and, where allowed, recover: one step at a time. */
export class Loop {
  readonly browsing: Browsing;
  readonly results: StepResult[] = [];
  readonly #allowed: Mechanisms;
  readonly #entries = new Entries();
  readonly #signal: AbortSignal | undefined;
  readonly #chooseExit: ChooseExit | undefined;
  #verified: { seen: Observation; at: number } | undefined;
  #previous: StepRun['previous'];

  constructor(page: Page, options: LoopOptions = {}) {
    const { data, error } = optionsSchema.safeParse(options);
    if (error) throw new PruefstandError('BAD_OPTION', describeIssues(error, 'options'));
    const { recovery, signal, chooseExit, ...patience } = data;
    const on = recovery !== false;
    const {
      reground = on,
      dismiss = on,
      retry = on,
    } = typeof recovery === 'object' ? recovery : {};
    this.#allowed = { reground, dismiss, retry };
    this.#signal = signal;
    this.#chooseExit = chooseExit;
    this.browsing = new Browsing(page, patience, signal);
  }

  get attempts(): number {
    return this.results.reduce((sum, { attempts }) => sum + attempts.length, 0);
  }

  get recoveries(): number {
    return this.results.flatMap(({ attempts }) => attempts).filter(({ recovery }) => recovery)
      .length;
  }

  /** `targets` may pin the step's targets to nodes that the caller has already chosen. */
  async step(step: Step, targets = new Targets()): Promise<StepResult> {
    const { browsing } = this;
    const run = beginStep(step, {
      browsing,
      targets,
      entries: this.#entries,
      previous: this.#previous,
      chooseExit: this.#chooseExit,
    });
    const result: StepResult = { description: describeStep(step), attempts: [] };
    this.results.push(result);

    for (let recovery: Recovery | undefined; ;) {
      const current: AttemptResult = recovery ? { recovery } : {};
      result.attempts.push(current);
      try {
        this.#conclude(run, await this.#attempt(run));
        if (run.acted?.heldBefore) result.heldBefore = true;
        return result;
      } catch (failure) {
        if (!(failure instanceof AttemptFailure)) throw failure;
        const { code, message } = failure;
        current.failure = { code, message };
        const remedy = await this.#remedy(failure, run, result.attempts.length);
        if (typeof remedy === 'string') {
          result.failure = { code, message: `${result.description}: ${message}; ${remedy}` };
          return result;
        }
        recovery = remedy;
      } finally {
        browsing.expectDialogs();
      }
    }
  }

  dispose(): void {
    this.browsing.dispose();
  }

  /** Whatever recovery has done, an action is repeated only through here. */
  async #attempt(run: StepRun): Promise<Observation> {
    const fresh = this.#takeFreshLook();
    if (!run.acted) return attempt(run, fresh);
    const seen = await this.browsing.observe();
    if ((await unmetNow(run, seen)) === undefined) return seen;
    const mayRepeat = this.#allowed.retry && objectionToRepeating(run, seen) === undefined;
    return mayRepeat ? attempt(run) : verify(run);
  }

  /** The look that verified one step also serves the next, if that follows at once. */
  #takeFreshLook(): Observation | undefined {
    const { seen, at = -Infinity } = this.#verified ?? {};
    this.#verified = undefined;
    return seen && performance.now() - at < FRESH_MS && this.browsing.isLatest(seen)
      ? seen
      : undefined;
  }

  async #remedy(
    failure: AttemptFailure,
    run: StepRun,
    attempts: number,
  ): Promise<Recovery | string> {
    if (!Object.values(this.#allowed).includes(true)) return 'recovery is off';
    if (attempts > MOST_RETRIES) return `it failed ${attempts} times`;
    return recover(failure, run, this.#allowed).catch((error: unknown) => {
      this.#signal?.throwIfAborted();
      // A judge's provider is no more the agent's failing here than in a planner.
      if (isProviderFailure(error)) throw error;
      return `recovery was cut short: ${reasonOf(error)}`;
    });
  }

  #conclude({ step, targets, acted }: StepRun, seen: Observation): void {
    if (isInput(step)) {
      const node = targets.find(step.target, seen);
      if (node)
        this.#entries.add(step, targets, acted && targets.find(step.target, acted.seen), node);
    }
    const moved = acted?.seen.epoch !== seen.epoch;
    if (isTrigger(step) || moved) this.#entries.clear();
    this.#previous = { step, targets };
    this.#verified = { seen, at: performance.now() };
  }
}

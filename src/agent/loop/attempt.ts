import { prepare } from './actions.ts';
import type { Browsing } from './browsing.ts';
import { isInput, type Entries } from './entries.ts';
import { AttemptFailure } from './failure.ts';
import { reasonOf } from '../../util/errors.ts';
import type { Observation } from '../../browser/page/observation.ts';
import { concernsControl, unmetPart, type Situation } from './postcondition.ts';
import {
  describeRequestFailure,
  type RequestFailure,
} from '../../browser/network/request-failures.ts';
import { describeTarget, targetOf, type Step } from '../../steps/step.ts';
import type { TrafficCounts } from '../../browser/network/traffic.ts';

/**
 * Judges an overlay that has no way out which the loop knows. It gives the position of the control
 * that leaves the overlay and commits to nothing, or undefined if there is none.
 */
export type ChooseExit = (overlay: {
  text: string;
  controls: { name: string; role: string }[];
}) => number | undefined | Promise<number | undefined>;

/** One step on its way through its attempts. */
export interface StepRun extends Situation {
  step: Step;
  /** The step before it, which says where the loop has been working. */
  previous: Pick<StepRun, 'step' | 'targets'> | undefined;
  entries: Entries;
  chooseExit?: ChooseExit;
  tabsBefore: number;
  /** Set once the page has had the step's input, with how things stood just before. */
  acted?: { seen: Observation; traffic: TrafficCounts; heldBefore: boolean };
}

export function beginStep(
  step: Step,
  around: Pick<StepRun, 'previous' | 'entries' | 'targets' | 'chooseExit'> & { browsing: Browsing },
): StepRun {
  const { downloads, dialogs, tabs } = around.browsing;
  return {
    ...around,
    step,
    tabsBefore: tabs.length,
    downloadsBefore: downloads.length,
    dialogsBefore: dialogs.length,
  };
}

/** Actions that may send a form, and are not harmless to repeat. */
export function isTrigger({ action }: Step): boolean {
  return ['click', 'press', 'download', 'drag'].includes(action);
}

/** A postcondition that held all along shows nothing, so the action must leave some other trace. */
function leftATrace(
  { acted, step, browsing, dialogsBefore, tabsBefore }: StepRun,
  seen: Observation,
): boolean {
  if (!acted || !(acted.heldBefore || step.expect.changed)) return true;
  return (
    !browsing.traffic.busy &&
    (seen.fingerprint !== acted.seen.fingerprint ||
      browsing.traffic.since(acted.traffic).replies > 0 ||
      browsing.dialogs.length > dialogsBefore ||
      browsing.tabs.length !== tabsBefore)
  );
}

/** The tab in use, or a frame of it, if the step's action has left it on an error page. */
export function failedPage({ acted, browsing }: StepRun): RequestFailure | undefined {
  const failure = acted && browsing.traffic.failedPageSince(acted.traffic);
  return failure?.frame?.page() === browsing.page ? failure : undefined;
}

export async function unmetNow(run: StepRun, seen: Observation): Promise<string | undefined> {
  const unmet = await unmetPart(run.step, run, seen);
  const failed = failedPage(run);
  if (failed && unmet !== undefined) return `${unmet}, since ${describeRequestFailure(failed)}`;
  // An error page has the right address and lacks every text, and still is no success.
  const { text, visible, title } = run.step.expect;
  const isTab = failed?.frame === run.browsing.page.mainFrame();
  if (failed && isTab && (text ?? visible ?? title) === undefined)
    return describeRequestFailure(failed);
  if (unmet !== undefined || leftATrace(run, seen)) return unmet;
  if (run.step.expect.changed) return 'nothing has changed';
  return 'the postcondition held before the click, and nothing has happened since';
}

/** A field shows what was entered at once, so there is less reason to wait for one. */
function quietTimeFor({ step, browsing }: StepRun): number {
  const { expect } = step;
  const immediate = isInput(step) && concernsControl(expect) && Object.keys(expect).length === 1;
  return browsing.patience.quietMs / (immediate ? 6 : 1);
}

export async function verify(run: StepRun): Promise<Observation> {
  let unmet: string | undefined;
  const seen = await run.browsing.until(async (now) => {
    unmet = await unmetNow(run, now);
    return unmet === undefined ? now : undefined;
  }, quietTimeFor(run));
  if (seen) return seen;
  throw new AttemptFailure('postcondition', unmet ?? 'the postcondition does not hold');
}

/** Observe, ground, act and verify, once. It is the same with recovery on and off. */
export async function attempt(run: StepRun, fresh?: Observation): Promise<Observation> {
  const { step, browsing, entries } = run;
  const seen = fresh ?? (await browsing.observe());

  const [lost] = isTrigger(step) ? entries.lost(seen) : [];
  if (lost) {
    throw new AttemptFailure(
      'value-lost',
      `${describeTarget(lost.step.target)} has lost its value`,
    );
  }

  try {
    const heldBefore =
      step.action === 'click' &&
      !step.expect.changed &&
      (await unmetPart(step, run, seen)) === undefined;
    const act = await prepare(step, run, seen);
    browsing.expectDialogs(step.dialog);
    run.acted = { seen, traffic: browsing.traffic.counts(), heldBefore };
    await act();
  } catch (error) {
    // An action that broke off has not worked just because its postcondition held all along.
    if (run.acted && (await unmetPart(step, run, seen).catch(reasonOf)) === undefined)
      run.acted.heldBefore = true;
    if (error instanceof AttemptFailure) throw error;
    const reason = reasonOf(error);
    const gone = /not attached|detached|context was destroyed/i.test(reason);
    // A click that closes its own tab has worked, or not, by its postcondition.
    const closedItself = run.acted && /has been closed/.test(reason) && !browsing.page.isClosed();
    if (!closedItself) {
      throw new AttemptFailure(gone ? 'replaced' : 'action-failed', reason, {
        target: targetOf(step),
      });
    }
  }
  return verify(run);
}

import { prepare } from '../actions.ts';
import { failedPage, type StepRun } from '../attempt.ts';
import { AttemptFailure } from '../failure.ts';
import { only } from '../../../browser/page/ground.ts';
import type { Observation, PageNode } from '../../../browser/page/observation.ts';
import { holdNode } from '../../../browser/page/held-element.ts';
import { reach } from '../../../browser/page/reach.ts';
import type { Target } from '../../../steps/step.ts';
import { clearDialogs, leaveDialog, uncover } from './dismiss.ts';
import { unbiddenDialogs } from './dialogs.ts';
import { openOverflowMenu } from './overflow.ts';
import { chooseAmong, namesakeOf, successorOf } from './reground.ts';
import { mendFailedPage } from './reload.ts';
import { objectionToRepeating } from './repeat.ts';

export type Mechanism = 'reground' | 'dismiss' | 'retry';
export type Mechanisms = Record<Mechanism, boolean>;

export interface Recovery {
  mechanism: Mechanism;
  /** What was done, in words. */
  note: string;
}

/** A way forward, or the reason why there is none. */
type Remedy = Recovery | string;

const SWITCHED_OFF = 'the recovery for this is switched off';
const NO_WAY_OUT = 'the overlay has no way out that commits to nothing';

function dismissal(note: string | undefined): Recovery | undefined {
  return note === undefined ? undefined : { mechanism: 'dismiss', note };
}

/** A modal may hide the page from the snapshot, or from the pointer, and so hide the target. */
async function clearTheView(
  run: StepRun,
  seen: Observation,
  role?: string,
): Promise<string | undefined> {
  const masked = seen.root
    .descendants()
    .find((node) => node.ariaHidden && node.role === role && node.ref);
  const held = masked && (await holdNode(run.browsing.page, masked));
  const found = held && (await reach(held));
  return found?.state === 'covered' ? uncover(found.cover, run) : clearDialogs(run);
}

async function findAgain(target: Target, run: StepRun, allowed: Mechanisms): Promise<Remedy> {
  const { browsing, targets } = run;
  const settleOn = (node: PageNode | undefined, seen: Observation): Recovery | undefined => {
    if (!node) return undefined;
    targets.pin(target, node, seen);
    return { mechanism: 'reground', note: `took ${node.role} ${JSON.stringify(node.name)}` };
  };
  const underItsOwnName = async (seen: Observation): Promise<Recovery | undefined> => {
    const intruders = unbiddenDialogs(run, seen);
    const fitting = targets.candidates(target, seen);
    const outside = fitting.filter((node) => !intruders.some((dialog) => dialog.contains(node)));
    const twins = outside.length > 0 ? outside : fitting;
    return settleOn(only(twins) ?? (await chooseAmong(twins, target, run, seen)), seen);
  };
  const isMissing = (seen: Observation): boolean => targets.candidates(target, seen).length === 0;

  // A control that is only being redrawn comes back sooner than a successor should be trusted.
  let remedy = allowed.reground
    ? await browsing.until(underItsOwnName, browsing.patience.quietMs / 12)
    : undefined;
  if (remedy) return remedy;

  let seen = await browsing.observe();
  if (allowed.reground && isMissing(seen)) remedy = settleOn(successorOf(target, run, seen), seen);
  if (allowed.dismiss) remedy ??= dismissal(await clearTheView(run, seen, target.role));
  if (remedy || !allowed.reground) return remedy ?? SWITCHED_OFF;

  // A name that is merely alike is the weakest evidence, so the real one gets time to appear.
  const hasNamesake = isMissing(seen) && (await namesakeOf(target, run, seen)) !== undefined;
  remedy = await browsing.until(underItsOwnName, browsing.patience.quietMs / (hasNamesake ? 2 : 1));
  seen = await browsing.observe();
  if (!remedy && isMissing(seen)) {
    // An overlay may have come up during the wait.
    if (allowed.dismiss) remedy = dismissal(await clearTheView(run, seen, target.role));
    remedy ??= settleOn(await namesakeOf(target, run, seen), seen);
    if (!remedy && (await openOverflowMenu(target, run, seen)))
      remedy = await browsing.until(underItsOwnName);
  }
  return remedy ?? 'no one control is clearly the one meant';
}

async function awaitReadiness(run: StepRun): Promise<Remedy> {
  const ready = await run.browsing.until((seen) =>
    prepare(run.step, run, seen).then(
      () => true,
      // Any other obstacle is for the next attempt to meet.
      (error: unknown) =>
        !(error instanceof AttemptFailure && error.code === 'disabled') || undefined,
    ),
  );
  return ready
    ? { mechanism: 'retry', note: 'waited until it was ready' }
    : 'it did not become ready';
}

async function enterAgain(run: StepRun): Promise<Recovery | undefined> {
  const { browsing, entries } = run;
  const lost = entries.lost(await browsing.observe());
  for (const { step, targets } of lost) {
    // If this fails, the next attempt finds the value still lost.
    await prepare(step, { browsing, targets }, await browsing.observe())
      .then((act) => act())
      .catch(() => undefined);
  }
  return lost.length > 0
    ? { mechanism: 'retry', note: 'entered the lost values again' }
    : undefined;
}

/** Waits as long as a server has asked to. Says whether that is within the loop's patience. */
async function honourRetryAfter({ acted, browsing }: StepRun): Promise<boolean> {
  const failures = acted ? browsing.traffic.failuresSince(acted.traffic) : [];
  const wait = Math.max(0, ...failures.map(({ retryAt }) => retryAt - Date.now()));
  if (wait > browsing.patience.timeoutMs) return false;
  if (wait > 0) await browsing.pause(wait);
  return true;
}

async function tryAgain(run: StepRun, allowed: Mechanisms): Promise<Remedy> {
  if (allowed.retry && !(await honourRetryAfter(run))) return 'the server asks for too long a wait';
  const seen = await run.browsing.observe();
  const failed = failedPage(run);
  if (failed) {
    if (!allowed.retry) return SWITCHED_OFF;
    const mending = await mendFailedPage(failed, run, seen);
    return 'done' in mending ? { mechanism: 'retry', note: mending.done } : mending.refused;
  }
  const objection = objectionToRepeating(run, seen);
  // The result may only be waiting behind an interruption.
  const dismissed = allowed.dismiss ? dismissal(await leaveDialog(run, seen)) : undefined;
  if (dismissed) return dismissed;
  if (objection) return objection;
  if (!allowed.retry) return SWITCHED_OFF;
  return (await enterAgain(run)) ?? { mechanism: 'retry', note: 'tried again' };
}

/** Prepares the next attempt, from what the page and the browser show and from nothing else. */
export async function recover(
  failure: AttemptFailure,
  run: StepRun,
  allowed: Mechanisms,
): Promise<Remedy> {
  const { code, target, cover } = failure;
  switch (code) {
    case 'missing':
    case 'ambiguous':
    case 'replaced':
      return target ? findAgain(target, run, allowed) : 'there is nothing to look for again';
    case 'covered': {
      if (!allowed.dismiss) return SWITCHED_OFF;
      const note = cover ? await uncover(cover, run) : await clearDialogs(run);
      return dismissal(note) ?? NO_WAY_OUT;
    }
    case 'disabled':
      return allowed.retry ? ((await enterAgain(run)) ?? awaitReadiness(run)) : SWITCHED_OFF;
    case 'value-lost':
    case 'postcondition':
    case 'action-failed':
      return tryAgain(run, allowed);
    case 'unreadable':
      return 'there is nothing to recover with';
  }
}

import { holdHandle } from '../../../browser/page/held-element.ts';
import type { Observation } from '../../../browser/page/observation.ts';
import { probe, reach, type Cover } from '../../../browser/page/reach.ts';
import type { StepRun } from '../attempt.ts';
import { mayEscape, unbiddenDialogs } from './dialogs.ts';
import { pointThatCloses } from './layers.ts';
import { knownExit, leaveByJudgement, press, type Overlay, type Trail } from './leave.ts';
import type { Pressable } from './pressables.ts';
import { clickWithoutWrites } from './write-guard.ts';

/** Stacked overlays, or the pages of a tour. */
const MOST_LAYERS = 8;

async function scrollClear({ control }: Cover): Promise<boolean> {
  for (const block of ['center', 'start', 'end'] as const) {
    await control.evaluate((element, block) => {
      element.scrollIntoView({ block, inline: 'center', behavior: 'instant' });
    }, block);
    if ((await probe(holdHandle(control))).state === 'clear') return true;
  }
  return false;
}

async function coverOf({ control }: Cover): Promise<Cover | undefined> {
  const found = await reach(holdHandle(control));
  return found.state === 'covered' ? found.cover : undefined;
}

/** For a cover that is no dialog. A toast goes by itself, though not while the pointer rests on it. */
async function outlast(cover: Cover, run: StepRun): Promise<string | undefined> {
  const { browsing } = run;
  if (unbiddenDialogs(run, await browsing.observe()).length > 0) return undefined;
  const isFree = async (): Promise<true | undefined> => ((await coverOf(cover)) ? undefined : true);
  const { quietMs } = browsing.patience;
  await browsing.page.mouse.move(0, 0);
  if (await browsing.until(isFree, quietMs * 2)) return 'waited for the overlay to go';

  const isOnTop = (await cover.beneath.ownerFrame()) === browsing.page.mainFrame();
  const point = isOnTop && (await cover.beneath.evaluate(pointThatCloses, cover.point));
  if (!point) return undefined;
  const note = 'clicked the overlay away';
  await clickWithoutWrites(browsing, point, note);
  return (await browsing.until(isFree)) && note;
}

/** Frees a covered control by the gentlest means that works. Says how, or gives undefined. */
export async function uncover(first: Cover, run: StepRun): Promise<string | undefined> {
  const { browsing } = run;
  const done: string[] = [];
  const trail: Trail = { pressed: [] };
  // An overlay may fade by itself, or show its way out only after a while.
  const wayOut = async ({ root }: Observation): Promise<Pressable | 'free' | undefined> => {
    const cover = await coverOf(first);
    return cover ? knownExit({ nodes: root.descendants(), cover, trail }, run) : 'free';
  };

  for (let layer = 0; layer < MOST_LAYERS && (await coverOf(first)); layer += 1) {
    if (await scrollClear(first)) return [...done, 'scrolled clear of the overlay'].join(', ');
    const seen = await browsing.observe();
    let exit =
      (await wayOut(seen)) ??
      (await browsing.until(wayOut, browsing.patience.quietMs / (layer > 0 ? 3 : 1)));
    if (!exit && !trail.isInSettings && mayEscape(run, seen)) {
      await browsing.page.keyboard.press('Escape');
      done.push('pressed Escape');
      exit = await browsing.until(wayOut, browsing.patience.quietMs / 3);
    }
    const cover = await coverOf(first);
    if (exit === 'free' || !cover) break;
    const overlay = { nodes: (await browsing.observe()).root.descendants(), cover, trail };
    const note = exit
      ? await press(exit, overlay, run)
      : ((await leaveByJudgement(overlay, run)) ?? (await outlast(cover, run)));
    if (note !== undefined) done.push(note);
    else if (!exit) return undefined;
  }
  return done.join(', ') || 'waited for the overlay to go';
}

function dialogsIn(seen: Observation, run: StepRun, trail: Trail = { pressed: [] }): Overlay {
  return { nodes: unbiddenDialogs(run, seen).flatMap((dialog) => dialog.descendants()), trail };
}

/** Leaves an unbidden dialog by a control whose label we know. */
export async function leaveDialog(
  run: StepRun,
  seen: Observation,
  trail?: Trail,
): Promise<string | undefined> {
  const overlay = dialogsIn(seen, run, trail);
  const exit = await knownExit(overlay, run);
  return exit && press(exit, overlay, run);
}

/** Leaves unbidden dialogs by any means, for when the target cannot even be seen or held behind them. */
export async function clearDialogs(run: StepRun): Promise<string | undefined> {
  const { browsing } = run;
  const done: string[] = [];
  const trail: Trail = { pressed: [] };
  const isClear = (seen: Observation): true | undefined =>
    unbiddenDialogs(run, seen).length === 0 || undefined;
  for (let layer = 0; layer < MOST_LAYERS; layer += 1) {
    let seen = await browsing.observe();
    if (isClear(seen)) break;
    let note = await leaveDialog(run, seen, trail);
    if (note === undefined && !trail.isInSettings && mayEscape(run, seen)) {
      await browsing.page.keyboard.press('Escape');
      if (await browsing.until(isClear, browsing.patience.quietMs / 3)) note = 'pressed Escape';
      seen = await browsing.observe();
    }
    note ??= await leaveByJudgement(dialogsIn(seen, run, trail), run);
    if (note === undefined) break;
    done.push(note);
    // A dialog may take a moment to fade, or to hand over to the next.
    await browsing.until(isClear, browsing.patience.quietMs / 6);
  }
  return done.join(', ') || undefined;
}

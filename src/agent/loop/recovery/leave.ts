import { holdHandle, type Handle } from '../../../browser/page/held-element.ts';
import type { PageNode } from '../../../browser/page/observation.ts';
import { holderOf, probe, reach, type Cover } from '../../../browser/page/reach.ts';
import type { StepRun } from '../attempt.ts';
import { confirmsSelection, switchOffAround } from './consent-switches.ts';
import { textAround } from './dialogs.ts';
import { asksConsent, commitmentOf, isRefusal } from './exits.ts';
import { textOfCoveringLayer } from './layers.ts';
import { meansProceed, promisesSomething } from './meanings.ts';
import { allControls, possibleExits, type Pressable } from './pressables.ts';
import { ABOUT_SETTINGS, buildOf, exitByStructure, type Build } from './structure.ts';
import { clickWithoutWrites } from './write-guard.ts';

/** What has been tried on the way out. */
export interface Trail {
  /** The names of the controls that were pressed in vain, once for each time. */
  pressed: string[];
  /** Set once a consent layer's settings were opened. Closing those would only lead back. */
  isInSettings?: boolean;
}

/** An overlay's controls are among these nodes. With a cover, only those that lie on it count. */
export interface Overlay {
  nodes: PageNode[];
  cover?: Cover;
  trail: Trail;
}

/** A script may bind its buttons late, so one gets a second press. */
const MOST_PRESSES = 2;

/** The text of the control's layer, if that layer is the cover or lies on it. */
async function layerText(control: Handle, { beneath, point }: Cover): Promise<string | undefined> {
  const frame = await beneath.ownerFrame();
  let element: Handle | undefined = control;
  while (element && (await element.ownerFrame()) !== frame) element = await holderOf(element);
  return element?.evaluate(textOfCoveringLayer, { beneath, point }).catch(() => undefined);
}

/** Those that the pointer can reach on the overlay, each with the text around it. */
async function usable(
  controls: Pressable[],
  { cover, trail: { pressed } }: Overlay,
): Promise<(Pressable & { text: string })[]> {
  const found = [];
  for (const control of controls) {
    if (pressed.filter((name) => name === control.name).length >= MOST_PRESSES) continue;
    const layer = cover ? await layerText(control.handle, cover) : '';
    if (layer === undefined || (await reach(holdHandle(control.handle))).state !== 'clear')
      continue;
    const around = textAround(control.node);
    found.push({ ...control, text: around.length > layer.length ? around : layer });
  }
  return found;
}

/** A library may label a button "dismiss" for screen readers, whatever the site writes on it. */
function showsOtherwise({ node, name }: Pressable, context: string): boolean {
  const shown = node.text;
  if (shown === name || !/\p{L}{2}/u.test(shown) || commitmentOf(shown, context) !== undefined)
    return false;
  return asksConsent(context) || promisesSomething(shown);
}

/** The least committal of the controls whose labels we know. */
export async function knownExit(
  overlay: Overlay,
  { browsing }: StepRun,
): Promise<Pressable | undefined> {
  const exits = await usable(await possibleExits(overlay.nodes, browsing.page), overlay);
  const ranked = exits.flatMap((exit) => {
    const commitment = commitmentOf(exit.name, exit.text);
    const leadsBack = overlay.trail.isInSettings && !isRefusal(exit.name);
    return commitment === undefined || leadsBack || showsOtherwise(exit, exit.text)
      ? []
      : { exit, commitment };
  });
  return ranked.sort((one, other) => one.commitment - other.commitment)[0]?.exit;
}

/** Presses the control, and waits for it to go. A guarded press may send nothing. */
export async function press(
  { name, handle }: Pressable,
  { trail }: Overlay,
  { browsing }: StepRun,
  { isGuarded = false } = {},
): Promise<string | undefined> {
  const held = holdHandle(handle);
  const found = await reach(held);
  if (found.state !== 'clear') return undefined;
  const note = `pressed ${JSON.stringify(name)}`;
  if (isGuarded) await clickWithoutWrites(browsing, found.point, note);
  else await browsing.page.mouse.click(found.point.x, found.point.y);
  // A tour's button stays, and its text changes, so a guess is not waited for as long.
  const isGone = await browsing.until(
    async () => (await probe(held)).state !== 'clear' || undefined,
    browsing.patience.quietMs / (isGuarded ? 4 : 1),
  );
  if (!isGone && !meansProceed(name)) trail.pressed.push(name);
  trail.isInSettings ||= ABOUT_SETTINGS.test(name);
  return note;
}

/** For an overlay with no label that we know. The user's own judge decides, or else its structure. */
export async function leaveByJudgement(
  overlay: Overlay,
  run: StepRun,
): Promise<string | undefined> {
  const controls: (Pressable & Build & { text: string })[] = [];
  for (const control of await usable(await allControls(overlay.nodes, run.browsing.page), overlay))
    controls.push({ ...control, ...(await control.handle.evaluate(buildOf)) });
  if (controls.length === 0) return undefined;
  const text = [...new Set(controls.map((control) => control.text))].join('\n');

  const [confirm, ...rivals] =
    asksConsent(text) || overlay.trail.isInSettings
      ? controls.filter(({ name }) => confirmsSelection(name))
      : [];
  if (confirm && rivals.length === 0 && (await confirm.handle.evaluate(switchOffAround))) {
    const note = await press(confirm, overlay, run);
    return note && `turned every optional switch off, ${note}`;
  }
  if (run.chooseExit) {
    const named = controls.map(({ name, node: { role } }) => ({ name, role }));
    const chosen = controls[(await run.chooseExit({ text, controls: named })) ?? -1];
    return chosen && press(chosen, overlay, run);
  }
  // Structure is weaker evidence than a known label, so this press must prove to send nothing.
  const chosen = exitByStructure(
    controls.filter(
      (control) => !showsOtherwise(control, text) || !promisesSomething(control.node.text),
    ),
    text,
  );
  return chosen && press(chosen, overlay, run, { isGuarded: true });
}

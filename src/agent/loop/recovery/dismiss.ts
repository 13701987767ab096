import type { StepRun } from '../attempt.ts';
import { holdHandle, type Handle } from '../../../browser/page/held-element.ts';
import { ground } from '../ground.ts';
import type { Point } from '../../../browser/page/hit-test.ts';
import { mentions } from '../../../steps/names.ts';
import type { Observation, PageNode } from '../../../browser/page/observation.ts';
import { holderOf, probe, reach, type Cover } from '../../../browser/page/reach.ts';
import { targetOf } from '../../../steps/step.ts';
import { closingCommits, commitmentOf } from './exits.ts';
import { possibleExits } from './pressables.ts';
import { textOfCoveringLayer } from './layers.ts';

interface Exit {
  name: string;
  commitment: number;
  handle: Handle;
}

const MOST_LAYERS = 4;

function isDialog({ role }: PageNode): boolean {
  return role === 'dialog' || role === 'alertdialog';
}

/** Dialogs that the steps have neither asked for nor worked in. */
export function unbiddenDialogs({ step, previous }: StepRun, seen: Observation): PageNode[] {
  const worked = previous && targetOf(previous.step);
  const { text, visible } = previous?.step.expect ?? {};
  const { within } = targetOf(step) ?? {};
  const wanted = [
    ...(worked ? previous.targets.candidates(worked, seen) : []),
    ...[visible, within].flatMap((target) => (target ? ground(target, seen.root) : [])),
  ];
  return seen.root
    .descendants()
    .filter(isDialog)
    .filter((dialog) => !wanted.some((node) => dialog.contains(node)))
    .filter((dialog) => !(text && mentions(dialog.text, text)));
}

/** The overlay's text as the snapshot has it, which reaches into frames and shadow roots. */
function textAround(node: PageNode): string {
  return node.ancestors().find((outer) => isDialog(outer) || outer.role === 'iframe')?.text ?? '';
}

/** The text of the control's layer, if that layer is the cover or lies on it. */
async function layerText(control: Handle, { beneath, point }: Cover): Promise<string | undefined> {
  const frame = await beneath.ownerFrame();
  let element: Handle | undefined = control;
  while (element && (await element.ownerFrame()) !== frame) element = await holderOf(element);
  return element?.evaluate(textOfCoveringLayer, { beneath, point }).catch(() => undefined);
}

async function exitsAmong(nodes: PageNode[], run: StepRun, cover?: Cover): Promise<Exit[]> {
  const exits: Exit[] = [];
  for (const { node, name, handle } of await possibleExits(nodes, run.browsing.page)) {
    const layer = cover ? await layerText(handle, cover) : '';
    const commitment =
      layer === undefined ? undefined : commitmentOf(name, `${layer} ${textAround(node)}`);
    if (commitment !== undefined) exits.push({ name, commitment, handle });
  }
  return exits.sort((one, other) => one.commitment - other.commitment);
}

async function firstFree(exits: Exit[]): Promise<(Exit & { point: Point }) | undefined> {
  for (const exit of exits) {
    const found = await reach(holdHandle(exit.handle));
    if (found.state === 'clear') return { ...exit, point: found.point };
  }
  return undefined;
}

/** Presses the exit, and waits for it to go. */
async function leaveBy(exit: Exit & { point: Point }, { browsing }: StepRun): Promise<string> {
  await browsing.page.mouse.click(exit.point.x, exit.point.y);
  await browsing.until(
    async () => (await probe(holdHandle(exit.handle))).state !== 'clear' || undefined,
  );
  return `pressed ${JSON.stringify(exit.name)}`;
}

async function scrollClear({ control }: Cover): Promise<boolean> {
  for (const block of ['center', 'start', 'end'] as const) {
    await control.evaluate((element, block) => {
      element.scrollIntoView({ block, inline: 'center', behavior: 'instant' });
    }, block);
    if ((await probe(holdHandle(control))).state === 'clear') return true;
  }
  return false;
}

/** Escape would also close a dialog that the steps are working in. */
function mayEscape(run: StepRun, seen: Observation): boolean {
  const dialogs = seen.root.descendants().filter(isDialog);
  const ours = dialogs.length - unbiddenDialogs(run, seen).length;
  return (ours === 0 || dialogs.length > ours) && !closingCommits(seen.root.text);
}

/** Frees a covered control by the gentlest means that works. Says how, or gives undefined. */
export async function uncover(first: Cover, run: StepRun): Promise<string | undefined> {
  const { browsing } = run;
  const done: string[] = [];
  const coverNow = async (): Promise<Cover | undefined> => {
    const found = await reach(holdHandle(first.control));
    return found.state === 'covered' ? found.cover : undefined;
  };
  // An overlay may fade by itself, or show its way out only after a while.
  const wayOut = async (
    seen: Observation,
  ): Promise<Awaited<ReturnType<typeof firstFree>> | 'free'> => {
    const cover = await coverNow();
    return cover ? firstFree(await exitsAmong(seen.root.descendants(), run, cover)) : 'free';
  };

  for (let layer = 0; layer < MOST_LAYERS && (await coverNow()); layer += 1) {
    if (await scrollClear(first)) return [...done, 'scrolled clear of the overlay'].join(', ');
    const seen = await browsing.observe();
    let exit = (await wayOut(seen)) ?? (await browsing.until(wayOut));
    if (!exit && mayEscape(run, seen)) {
      await browsing.page.keyboard.press('Escape');
      done.push('pressed Escape');
      exit = await browsing.until(wayOut, browsing.patience.quietMs / 3);
    }
    if (!exit) return undefined;
    if (exit === 'free') break;
    done.push(await leaveBy(exit, run));
  }
  return done.join(', ') || 'waited for the overlay to go';
}

/** Leaves an unbidden dialog, for when the target cannot even be seen behind it. */
export async function leaveDialog(run: StepRun, seen: Observation): Promise<string | undefined> {
  const inside = unbiddenDialogs(run, seen).flatMap((dialog) => dialog.descendants());
  const exit = await firstFree(await exitsAmong(inside, run));
  return exit && leaveBy(exit, run);
}

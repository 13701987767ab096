import type { Observation, PageNode } from '../../../browser/page/observation.ts';
import { mentions } from '../../../steps/names.ts';
import { targetOf } from '../../../steps/step.ts';
import type { StepRun } from '../attempt.ts';
import { ground } from '../../../browser/page/ground.ts';
import { closingCommits, refusingCosts } from './exits.ts';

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
export function textAround(node: PageNode): string {
  return node.ancestors().find((outer) => isDialog(outer) || outer.role === 'iframe')?.text ?? '';
}

/** Escape would also close a dialog that the steps are working in. */
export function mayEscape(run: StepRun, seen: Observation): boolean {
  const dialogs = seen.root.descendants().filter(isDialog);
  const ours = dialogs.length - unbiddenDialogs(run, seen).length;
  return (
    (ours === 0 || dialogs.length > ours) &&
    !closingCommits(seen.root.text) &&
    !refusingCosts(seen.root.text)
  );
}

import type { StepRun } from '../attempt.ts';
import { ground, narrowByNear, only, scopeOf } from '../../../browser/page/ground.ts';
import type { Observation, PageNode } from '../../../browser/page/observation.ts';
import { handleOf } from '../../../browser/page/held-element.ts';
import type { Target } from '../../../steps/step.ts';
import { unbiddenDialogs } from './dialogs.ts';
import { kinship, meansProceed } from './meanings.ts';
import { isInSamePlace, isSameKind, surroundingsOf, type Sighting } from './places.ts';

/** The latest earlier look at this page in which the target was beyond doubt. */
function lastSighting(
  target: Target,
  { browsing }: StepRun,
  now: Observation,
): Sighting | undefined {
  for (const seen of browsing.history.toReversed()) {
    const samePage = seen.epoch === now.epoch || seen.url === now.url;
    const node = samePage && seen !== now && only(ground(target, seen.root));
    if (node) return { node, seen };
  }
  return undefined;
}

/** Those that belong to the form which the loop has just been filling in. */
async function inWorkingForm(
  candidates: PageNode[],
  { entries, browsing: { page } }: StepRun,
  seen: Observation,
  selector = '*',
): Promise<PageNode[]> {
  const filled = entries.nodes(seen).at(-1);
  const field = filled && (await handleOf(page, filled));
  if (!field) return [];
  const members: PageNode[] = [];
  for (const candidate of candidates) {
    const handle = await handleOf(page, candidate);
    const belongs = await handle
      ?.evaluate(
        (element, { field, selector }) => {
          const [own, other] = [element, field].map(
            (part) => (part as HTMLInputElement).form ?? part.closest('form'),
          );
          return own !== null && own === other && element.matches(selector);
        },
        { field, selector },
      )
      // Elements of different frames cannot be compared, and share no form.
      .catch(() => false);
    if (belongs) members.push(candidate);
  }
  return members;
}

function isOnCanvas({ facts: { box } }: PageNode): boolean {
  return box !== undefined && box.width > 0 && box.height > 0 && box.x + box.width > 0;
}

/** Of several controls that fit, the one that is clearly meant. */
export async function chooseAmong(
  twins: PageNode[],
  target: Target,
  run: StepRun,
  seen: Observation,
): Promise<PageNode | undefined> {
  const drawn = twins.filter(isOnCanvas);
  const earlier = lastSighting(target, run, seen);
  const inForm = await inWorkingForm(drawn, run, seen);
  // What was filled in outweighs what was seen: the first twin to appear may be the wrong one.
  const left = inForm.length > 0 ? inForm : drawn;
  if (left.length === 1 || !earlier) return only(left);
  return (
    only(left.filter(({ ref }) => earlier.seen.epoch === seen.epoch && ref === earlier.node.ref)) ??
    only(left.filter((twin) => surroundingsOf(twin) === surroundingsOf(earlier.node)))
  );
}

/** Controls that could take a missing target's place, as far as their kind and name go. */
function standIns(target: Target, wanted: string, run: StepRun, seen: Observation): PageNode[] {
  const taken = run.entries.nodes(seen);
  // A dialog that has come between is an obstacle, and its "OK" is not the form's button.
  const intruders = unbiddenDialogs(run, seen);
  const sameKind = scopeOf(target, seen.root).filter(
    (node) =>
      isSameKind(node.role, target.role) &&
      node.name !== '' &&
      !node.facts.disabled &&
      !taken.includes(node) &&
      !intruders.some((dialog) => dialog.contains(node)) &&
      kinship(wanted, node.name) !== 'opposed',
  );
  return narrowByNear(sameKind, target, seen.root);
}

/** A link in the site's header leads to the cart. It does not put anything into it. */
function isSiteNavigation(node: PageNode): boolean {
  return node
    .ancestors()
    .some(({ role }) => ['banner', 'navigation', 'contentinfo'].includes(role));
}

function isKin(wanted: string, node: PageNode): boolean {
  return ['same', 'related'].includes(kinship(wanted, node.name));
}

/** A control that stood beside the target under its own name is not the target. */
function newSince(earlier: Sighting, candidates: PageNode[]): PageNode[] {
  const others = earlier.seen.root.descendants().filter((node) => node !== earlier.node);
  return candidates.filter(
    (candidate) =>
      !others.some(
        (other) =>
          other.role === candidate.role &&
          other.name === candidate.name &&
          surroundingsOf(other) === surroundingsOf(candidate),
      ),
  );
}

/** The one new control that has taken the place where the target was seen. */
export function successorOf(target: Target, run: StepRun, seen: Observation): PageNode | undefined {
  const earlier = lastSighting(target, run, seen);
  if (!earlier) return undefined;
  const wanted = earlier.node.name;
  const rivals = newSince(earlier, standIns(target, wanted, run, seen)).filter(
    (node) => surroundingsOf(node) === surroundingsOf(earlier.node),
  );
  // Where one control has become two, standing on the old spot does not make one of them right.
  const kin = rivals.filter((node) => isKin(wanted, node));
  if (kin.length > 0) return only(kin);
  const placed = only(rivals.filter((node) => isInSamePlace({ node, seen }, earlier)));
  const countOf = ({ root }: Observation): number =>
    root.descendants().filter(({ role }) => isSameKind(role, target.role)).length;
  return rivals.length === 1 || countOf(seen) === countOf(earlier.seen) ? placed : undefined;
}

/** The one control whose name means what the target's did, or the filled form's only button. */
export async function namesakeOf(
  target: Target,
  run: StepRun,
  seen: Observation,
): Promise<PageNode | undefined> {
  const wanted = target.name;
  if (typeof wanted !== 'string') return undefined;
  const earlier = lastSighting(target, run, seen);
  const all = standIns(target, wanted, run, seen).filter(isOnCanvas);
  const candidates = earlier ? newSince(earlier, all) : all;

  const allKin = candidates.filter((node) => isKin(wanted, node));
  const sameRole = allKin.filter(({ role }) => role === target.role);
  const kin = sameRole.length > 0 ? sameRole : allKin.filter((node) => !isSiteNavigation(node));
  const kinInForm = await inWorkingForm(kin, run, seen);
  if (kinInForm.length > 0) return only(kinInForm);

  const buttons = scopeOf(target, seen.root).filter(({ role }) => role === 'button');
  const submits =
    target.role === 'button'
      ? await inWorkingForm(buttons, run, seen, 'button:not([type]), [type=submit], [type=image]')
      : [];
  if (submits.length === 0) return only(kin);
  // The filled form has its own button, so one of a like name elsewhere is not it.
  const submit = only(submits);
  const sendsForm = submit && (meansProceed(wanted) || meansProceed(submit.name));
  return sendsForm && candidates.includes(submit) ? submit : undefined;
}

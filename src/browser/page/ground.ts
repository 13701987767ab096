import { isNamed, mentions } from '../../steps/names.ts';
import type { PageNode } from './observation.ts';
import type { Name, Target } from '../../steps/step.ts';

const ITEM_ROLES = new Set(['row', 'listitem', 'article']);
const LABEL_FOLLOWS = new Set(['checkbox', 'radio', 'switch']);

function innermost(nodes: PageNode[]): PageNode[] {
  const outer = new Set(nodes.flatMap((node) => node.ancestors()));
  return nodes.filter((node) => !outer.has(node));
}

/** Whole names win over parts, so that "Item 1" is not confused with "Item 1 (spare)". */
function saying(nodes: PageNode[], name: Name): PageNode[] {
  const named = nodes.filter((node) => isNamed(node.name, name));
  if (named.length > 0) return innermost(named);
  const mentioning = nodes.filter((node) =>
    [node.name, node.text].some((text) => mentions(text, name, { ignoreCase: true })),
  );
  return innermost(mentioning);
}

function inDifferentItems(anchor: PageNode, candidate: PageNode): boolean {
  const [own, other] = [anchor, candidate].map((node) =>
    [node, ...node.ancestors()].find(({ role }) => ITEM_ROLES.has(role)),
  );
  return !!own && !!other && !own.contains(candidate) && !other.contains(anchor);
}

/** The candidate that shares the smallest container with the text, or else the next one along. */
function nearest(candidates: PageNode[], text: Name, root: PageNode): PageNode[] {
  const order = root.descendants();
  const alone = new Set<PageNode>();
  const next = new Set<PageNode>();
  for (const anchor of saying(order, text)) {
    const eligible = candidates.filter((candidate) => !inDifferentItems(anchor, candidate));
    const container = [anchor, ...anchor.ancestors()].find((node) =>
      eligible.some((candidate) => node.contains(candidate)),
    );
    const inside = eligible.filter((candidate) => container?.contains(candidate));
    const [first] = inside;
    if (!first) continue;
    const at = order.indexOf(anchor);
    const along = LABEL_FOLLOWS.has(first.role)
      ? inside.findLast((candidate) => order.indexOf(candidate) <= at)
      : inside.find((candidate) => order.indexOf(candidate) >= at);
    if (inside.length === 1) alone.add(first);
    else for (const candidate of along ? [along] : inside) next.add(candidate);
  }
  return [...(alone.size > 0 ? alone : next)];
}

/** Every node where the target could be, whatever its role and name. */
export function scopeOf({ within }: Pick<Target, 'within'>, root: PageNode): PageNode[] {
  if (!within) return root.descendants();
  let containers = scopeOf(within, root).filter(({ role }) => role === within.role);
  if (within.name !== undefined) containers = saying(containers, within.name);
  if (within.near !== undefined) containers = nearest(containers, within.near, root);
  return [...new Set(containers.flatMap((container) => container.descendants()))];
}

export function narrowByNear(nodes: PageNode[], { near }: Target, root: PageNode): PageNode[] {
  return near === undefined ? nodes : nearest(nodes, near, root);
}

/** Every node that fits the target. An action needs exactly one. */
export function ground(target: Target, root: PageNode): PageNode[] {
  const { role, name } = target;
  const fitting = scopeOf(target, root).filter(
    (node) => node.role === role && !node.ariaHidden && (!name || isNamed(node.name, name)),
  );
  // A widget may wrap a control of its own name that it has put out of the pointer's reach.
  const reachable = fitting.filter(
    (node) => node.ref ?? !fitting.some((outer) => outer.ref && outer.contains(node)),
  );
  return narrowByNear(name ? innermost(reachable) : reachable, target, root);
}

export function only<Item>(items: readonly Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

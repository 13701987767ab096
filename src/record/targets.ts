import { ground } from '../browser/page/ground.ts';
import type { Box, PageNode } from '../browser/page/observation.ts';
import type { Target } from '../steps/step.ts';

const LONGEST_NAME = 80;
const NEIGHBOURS = 6;

/** The node that lies at this box. Of several, the innermost that is more than a wrapper. */
export function nodeAt(box: Box | undefined, root: PageNode): PageNode | undefined {
  const sides = ['x', 'y', 'width', 'height'] as const;
  const fitting = root
    .descendants()
    .filter(
      ({ facts }) =>
        box &&
        facts.box &&
        sides.every((side) => Math.abs((facts.box?.[side] ?? 0) - box[side]) < 2),
    );
  return (
    fitting.findLast(({ role }) => !['generic', 'img', 'text'].includes(role)) ?? fitting.at(-1)
  );
}

function short(name: string): string | undefined {
  return name && name.length <= LONGEST_NAME ? name : undefined;
}

function* waysToPointAt(node: PageNode, root: PageNode): Generator<Target> {
  const own = { role: node.role, name: short(node.name) };
  const containers = node
    .ancestors()
    .filter(({ role }) => !['generic', 'page'].includes(role))
    .map(({ role, facts }) => ({ role, name: short(facts.name ?? '') }));
  const order = root.descendants();
  const neighbours = order
    .slice(0, order.indexOf(node))
    .filter((other) => other.children.length === 0 && other.role !== 'option' && short(other.text))
    .slice(-NEIGHBOURS)
    .map(({ text }) => text)
    .reverse();
  if (own.name) yield own;
  for (const near of neighbours) yield { ...own, near };
  for (const within of containers) yield { ...own, within };
  for (const within of containers) for (const near of neighbours) yield { ...own, within, near };
}

/** The plainest target that the loop would take for this node and no other. */
export function targetFor(node: PageNode, root: PageNode): Target | undefined {
  for (const target of waysToPointAt(node, root)) {
    const found = ground(target, root);
    if (found.length === 1 && found[0] === node) return target;
  }
  return undefined;
}

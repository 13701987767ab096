import {
  FIELD_ROLES,
  type Box,
  type Observation,
  type PageNode,
} from '../../../browser/page/observation.ts';

const KINDS = [
  FIELD_ROLES,
  new Set(['button', 'link', 'menuitem']),
  new Set(['checkbox', 'switch', 'menuitemcheckbox']),
  new Set(['radio', 'menuitemradio']),
];

/** Whether a control of one role can take the place of one of the other. */
export function isSameKind(role: string, other: string): boolean {
  return role === other || KINDS.some((kind) => kind.has(role) && kind.has(other));
}

export function isControl({ role }: PageNode): boolean {
  return KINDS.some((kind) => kind.has(role));
}

/** The landmarks, forms, rows and dialogs around a node. A row is known by its other content. */
export function surroundingsOf(node: PageNode): string {
  return node
    .ancestors()
    .filter(({ role }) => role !== 'generic' && role !== 'paragraph')
    .map((outer) => {
      if (!['row', 'listitem', 'article'].includes(outer.role)) {
        return `${outer.role} ${outer.role === 'cell' ? '' : (outer.facts.name ?? '')}`;
      }
      const first = outer.descendants().find((inner) => inner.text && !inner.contains(node));
      return `${outer.role} ${first && !node.contains(first) ? first.text : ''}`;
    })
    .join('/');
}

function neighboursOf(node: PageNode, { root }: Observation): string {
  const controls = root.descendants().filter(isControl);
  const at = controls.indexOf(node);
  return JSON.stringify([controls[at - 1]?.name, controls[at + 1]?.name]);
}

/** Measured from the outermost element of its frame, so that scrolling does not move it. */
function boxOnPage(node: PageNode): Box | undefined {
  const chain = [node, ...node.ancestors()];
  const outermost = chain[chain.findIndex(({ role }) => role === 'iframe' || role === 'page') - 1];
  const [box, origin] = [node.facts.box, outermost?.facts.box];
  return box && origin && { ...box, x: box.x - origin.x, y: box.y - origin.y };
}

function overlap(one?: Box, other?: Box): boolean {
  if (!one || !other) return false;
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return (
    across > Math.min(one.width, other.width) / 2 && down > Math.min(one.height, other.height) / 2
  );
}

export interface Sighting {
  node: PageNode;
  seen: Observation;
}

/** Whether it stands where the earlier one stood: on the same spot, or between the same two. */
export function isInSamePlace(now: Sighting, earlier: Sighting): boolean {
  return (
    surroundingsOf(now.node) === surroundingsOf(earlier.node) &&
    (overlap(boxOnPage(now.node), boxOnPage(earlier.node)) ||
      neighboursOf(now.node, now.seen) === neighboursOf(earlier.node, earlier.seen))
  );
}

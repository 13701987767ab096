import type { Page } from '@playwright/test';
import type { PageNode } from '../../../browser/page/observation.ts';
import { handleOf, type Handle } from '../../../browser/page/held-element.ts';
import { couldBeExit } from './exits.ts';

export interface Pressable {
  node: PageNode;
  name: string;
  handle: Handle;
}

const PLAIN_ROLES = new Set(['generic', 'paragraph', 'text', 'img']);

function isControl({ role }: PageNode): boolean {
  return role === 'button' || role === 'link';
}

/** Runs in the page. A bare `<span>` can be a control, and the snapshot merges it with its parent. */
function innermostSaying(element: Element, text: string): Element {
  const says = ({ textContent }: Element): boolean =>
    textContent.replace(/\s+/g, ' ').trim() === text;
  return [...element.querySelectorAll('*')].findLast(says) ?? element;
}

/** Runs in the page. An icon without a name often says what it is for in its markup. */
function isMarkedAsClose(element: Element): boolean {
  const markup = [element, ...element.children].flatMap((part) =>
    ['class', 'id', 'title'].map((attribute) => part.getAttribute(attribute)),
  );
  return /(?<![a-z])(?:close|dismiss)(?![a-z])/i.test(markup.join(' ').replace(/[A-Z]/g, ' $&'));
}

/** Every enabled control with a name. */
export async function allControls(nodes: PageNode[], page: Page): Promise<Pressable[]> {
  const found: Pressable[] = [];
  for (const node of nodes) {
    const { role, facts, ariaHidden } = node;
    const looksLikeOne = PLAIN_ROLES.has(role) && facts.cursor === 'pointer';
    if (ariaHidden || facts.disabled || !node.name || !(isControl(node) || looksLikeOne)) continue;
    const handle = node.ancestors().some(isControl) ? undefined : await handleOf(page, node);
    if (handle) found.push({ node, name: node.name, handle });
  }
  return found;
}

/** The nodes that read like a way out of an overlay, whether or not they are marked up as controls. */
export async function possibleExits(nodes: PageNode[], page: Page): Promise<Pressable[]> {
  const found: Pressable[] = [];
  for (const node of nodes) {
    const { name, role, facts, children, parent } = node;
    const plain = PLAIN_ROLES.has(role) && (facts.cursor === 'pointer' || children.length === 0);
    // A word inside a control is not a control: "Close" may be a part of "Close my account".
    if (node.ariaHidden || node.ancestors().some(isControl) || !(isControl(node) || plain))
      continue;
    const icon = name === '' && (isControl(node) || facts.cursor === 'pointer');
    if (!icon && !couldBeExit(name)) continue;

    const outer = await handleOf(page, role === 'text' && parent ? parent : node);
    if (!outer) continue;
    if (icon) {
      if (await outer.evaluate(isMarkedAsClose).catch(() => false))
        found.push({ node, name: 'close', handle: outer });
      continue;
    }
    const handle = isControl(node)
      ? outer
      : await outer.evaluateHandle(innermostSaying, name).catch(() => undefined);
    // Loose text with no element of its own would send the click to whatever is beside it.
    const isLoose =
      role === 'text' && (await handle?.evaluate((own, outer) => own === outer, outer));
    if (handle && !isLoose) found.push({ node, name, handle });
  }
  return found;
}

import { collapse } from '../../steps/names.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A node of Playwright's `ariaSnapshotJSON`, as far as the loop reads it. */
export interface SnapshotNode {
  role: string;
  name?: string;
  text?: string;
  ref?: string;
  box?: Box;
  cursor?: string;
  url?: string;
  checked?: boolean | 'mixed';
  pressed?: boolean | 'mixed';
  selected?: boolean;
  expanded?: boolean;
  disabled?: boolean;
  ariaHidden?: boolean;
  children?: (SnapshotNode | string)[];
}

export const FIELD_ROLES = new Set(['textbox', 'searchbox', 'spinbutton', 'combobox', 'slider']);
const NAMED_BY_CONTENT = new Set(
  `button link tab menuitem menuitemcheckbox menuitemradio option treeitem checkbox radio switch
  heading cell gridcell columnheader rowheader row listitem generic paragraph status alert
  tooltip text`.split(/\s+/),
);

/** One element of the accessibility tree. A run of bare text is a node with the role `text`. */
export class PageNode {
  readonly facts: SnapshotNode;
  readonly parent: PageNode | undefined;
  readonly children: PageNode[];
  /** Drawn, but hidden from assistive technology, as a page behind a modal often is. */
  readonly ariaHidden: boolean;
  #text: string | undefined;

  constructor(source: SnapshotNode | string, parent?: PageNode) {
    this.facts = typeof source === 'string' ? { role: 'text', text: source } : source;
    this.parent = parent;
    this.ariaHidden = this.facts.ariaHidden ?? parent?.ariaHidden ?? false;
    this.children = (this.facts.children ?? []).map((child) => new PageNode(child, this));
  }

  get role(): string {
    return this.facts.role;
  }

  get ref(): string | undefined {
    return this.facts.ref;
  }

  /** Its accessible name. The snapshot leaves out a name that only repeats the content. */
  get name(): string {
    if (this.facts.name) return collapse(this.facts.name);
    return NAMED_BY_CONTENT.has(this.role) && !this.ariaHidden ? this.text : '';
  }

  /** What the page says here. What was typed into a field is its value, not its text. */
  get text(): string {
    if (this.#text === undefined) {
      const { role, facts, children } = this;
      const content = facts.text ?? children.map((child) => child.text).join(' ');
      // The snapshot keeps a fieldset's legend only as its name.
      const named = content === '' || (role === 'group' && !content.includes(facts.name ?? ''));
      this.#text = FIELD_ROLES.has(role)
        ? ''
        : collapse(`${named ? (facts.name ?? '') : ''} ${content}`);
    }
    return this.#text;
  }

  get value(): string {
    const chosen = this.descendants().filter(({ facts }) => facts.selected);
    if (chosen.length > 0) return chosen.map((option) => option.name).join(', ');
    return collapse(
      this.facts.text ?? this.children.find(({ role }) => role === 'text')?.text ?? '',
    );
  }

  get checked(): boolean {
    return (this.facts.checked ?? this.facts.pressed) === true;
  }

  /** From its parent outwards. */
  ancestors(): PageNode[] {
    return this.parent ? [this.parent, ...this.parent.ancestors()] : [];
  }

  /** In document order. */
  descendants(into: PageNode[] = []): PageNode[] {
    for (const child of this.children) {
      into.push(child);
      child.descendants(into);
    }
    return into;
  }

  contains(other: PageNode): boolean {
    return other === this || (other.parent !== undefined && this.contains(other.parent));
  }
}

/** One look at a tab, across its frames and open shadow roots. */
export interface Observation {
  url: string;
  /** Changes with each navigation. Refs can be compared only within one epoch. */
  epoch: number;
  root: PageNode;
  /** Equal for two looks at a page that has not changed, whatever has focus or has moved. */
  fingerprint: string;
}

export function toObservation(url: string, epoch: number, snapshot: SnapshotNode[]): Observation {
  return {
    url,
    epoch,
    root: new PageNode({ role: 'page', children: snapshot }),
    fingerprint: JSON.stringify([url, snapshot], (key, value: unknown) =>
      ['box', 'active', 'ref'].includes(key) ? undefined : value,
    ),
  };
}

import type { Page } from '@playwright/test';
import { AttemptFailure } from './failure.ts';
import { ground, only } from '../../browser/page/ground.ts';
import { holdNode, type HeldElement } from '../../browser/page/held-element.ts';
import type { Point } from '../../browser/page/hit-test.ts';
import type { Observation, PageNode } from '../../browser/page/observation.ts';
import { reach } from '../../browser/page/reach.ts';
import { describeTarget, type Target } from '../../steps/step.ts';

const MOST_AIMS = 3;

export interface Control {
  node: PageNode;
  held: HeldElement;
  point: Point;
  readOnly: boolean;
}

/** Finds a step's targets, and remembers the nodes that a planner or recovery has chosen for them. */
export class Targets {
  readonly #substitutes = new Map<Target, { node: PageNode; epoch: number }>();
  readonly #worked = new Map<Target, { held: HeldElement; ref: string; epoch: number }>();

  /** The element that was last worked as this target. An overlay can take its name, but not this. */
  workedAs(target: Target): HeldElement | undefined {
    return this.#worked.get(target)?.held;
  }

  /** The node's element, which is often the one that was worked, and then costs nothing. */
  async elementFor(
    target: Target,
    node: PageNode,
    seen: Observation,
    page: Page,
  ): Promise<HeldElement | undefined> {
    const worked = this.#worked.get(target);
    const isSame = worked?.epoch === seen.epoch && worked.ref === node.ref;
    return isSame ? worked.held : holdNode(page, node);
  }

  pin(target: Target, node: PageNode, seen: Observation): void {
    this.#substitutes.set(target, { node, epoch: seen.epoch });
  }

  candidates(target: Target, seen: Observation): PageNode[] {
    const substitute = this.#substitutes.get(target);
    if (!substitute) return ground(target, seen.root);
    const { role, name, ref } = substitute.node;
    const comparable = ref !== undefined && seen.epoch === substitute.epoch;
    const same = comparable && seen.root.descendants().find((node) => node.ref === ref);
    if (same) return [same];
    const namesakes = ground({ ...target, role, name }, seen.root);
    return namesakes.length > 0 ? namesakes : ground(target, seen.root);
  }

  find(target: Target, seen: Observation): PageNode | undefined {
    return only(this.candidates(target, seen));
  }

  require(target: Target, seen: Observation): PageNode {
    const [node, ...others] = this.candidates(target, seen);
    const words = describeTarget(target);
    if (!node) throw new AttemptFailure('missing', `there is no ${words}`, { target });
    if (others.length === 0) return node;
    throw new AttemptFailure('ambiguous', `${others.length + 1} controls fit ${words}`, { target });
  }

  /** The target, in view and free for the pointer. With `aim`, the pointer is already on it. */
  async control(target: Target, seen: Observation, page: Page, aim = false): Promise<Control> {
    const node = this.require(target, seen);
    const words = describeTarget(target);
    // The snapshot gives no ref to what ignores the pointer, as a page behind a modal may.
    if (node.ref === undefined) {
      throw new AttemptFailure('covered', `${words} does not take the pointer`, { target });
    }
    const held = await holdNode(page, node);
    let found = held && (await reach(held));
    // The pointer's arrival can itself raise an overlay or shift the page, so test again from there.
    for (let moves = 0; aim && held && found?.state === 'clear' && moves < MOST_AIMS; moves += 1) {
      const { x, y } = found.point;
      await page.mouse.move(x, y);
      found = await reach(held);
      if (found.state === 'clear' && Math.hypot(found.point.x - x, found.point.y - y) < 2) break;
    }
    if (!held || !found || found.state === 'replaced') {
      throw new AttemptFailure('replaced', `${words} was replaced after it was seen`, { target });
    }
    switch (found.state) {
      case 'clear':
        this.#worked.set(target, { held, ref: node.ref, epoch: seen.epoch });
        return { node, held, point: found.point, readOnly: found.readOnly };
      case 'covered':
        throw new AttemptFailure('covered', `${words} is covered`, { target, cover: found.cover });
      case 'disabled':
        throw new AttemptFailure('disabled', `${words} is disabled`, { target });
      case 'out-of-view':
        throw new AttemptFailure('covered', `${words} cannot be scrolled into view`, { target });
    }
  }
}

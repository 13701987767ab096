import { parse } from 'yaml';
import { createReader } from '../../../src/agent/reader.ts';
import { ground } from '../../../src/browser/page/ground.ts';
import { toObservation } from '../../../src/browser/page/observation.ts';
import { mentions } from '../../../src/steps/names.ts';
import { createStepper } from '../../../src/steps/plan.ts';
import { describeStep, describeTarget } from '../../../src/steps/step.ts';

const KEY = /^([\w-]+)(?: ("(?:[^"\\]|\\.)*"|\/.*\/))?((?: \[[^\]]*\])*)$/s;

function nodesOf(items) {
  return items.flatMap((item) => {
    const [key, content] = typeof item === 'string' ? [item] : Object.entries(item)[0];
    if (key === 'text') return content;
    if (key.startsWith('/')) return [];
    const [, role, name, marks] = KEY.exec(key);
    const facts = [...marks.matchAll(/\[([\w-]+)(?:=(.*?))?\]/g)].map(([, fact, value]) => [
      fact === 'aria-hidden' ? 'ariaHidden' : fact,
      value ?? true,
    ]);
    const inside = Array.isArray(content) ? { children: nodesOf(content) } : { text: content };
    return {
      role,
      name: name?.startsWith('"') ? JSON.parse(name) : name,
      ...Object.fromEntries(facts),
      ...inside,
    };
  });
}

export function treeOf(snapshot) {
  return toObservation('', 0, nodesOf(parse(snapshot, { schema: 'failsafe' }) ?? [])).root;
}

/** An agent that has only what the env gives it: it reads the snapshot's text. */
export class EnvPlayer {
  downloads = [];
  waits = 0;

  constructor(env, { observation }) {
    this.env = env;
    this.#see(observation);
  }

  #see(observation) {
    this.seen = observation;
    this.downloads.push(...observation.downloads.map(({ path }) => ({ path: () => path })));
    this.root = treeOf(observation.snapshot);
  }

  async act(action) {
    const { observation } = await this.env.step(action);
    if (observation.error) throw new Error(`${JSON.stringify(action)}: ${observation.error}`);
    this.#see(observation);
  }

  find(target) {
    const found = ground(target, this.root);
    if (found.length === 1) return found[0];
    throw new Error(
      `${found.length} nodes fit ${describeTarget(target)} in\n${this.seen.snapshot}`,
    );
  }

  /** Follows a task's plan. `take` turns each of its steps into actions. */
  async follow({ definition, given }, take) {
    const step = createStepper((planned) =>
      take(planned, this)
        .then(() => this.waitFor(planned.expect))
        .catch((error) => {
          throw new Error(`${describeStep(planned)}: ${error.message}`);
        }),
    );
    const read = createReader({ observe: async () => this, downloads: this.downloads });
    await definition.plan({ given, step, read, file: (name) => name });
    return this.env.step({ action: 'finish' });
  }

  /** Looks again while the page lacks what the step is for, such as a message that a server pushes later. */
  async waitFor({ text, noText, visible }) {
    const isDue = () =>
      (text && !mentions(this.root.text, text)) ||
      (noText && mentions(this.root.text, noText)) ||
      (visible && ground(visible, this.root).length === 0);
    for (let looks = 0; looks < 50 && isDue(); looks += 1) {
      this.waits += 1;
      await this.act({ action: 'wait', seconds: 0.2 });
    }
  }
}

export async function byRefs({ target, to, ...step }, player) {
  if (step.action === 'wait') return;
  if (step.tab instanceof RegExp)
    step.tab = player.seen.tabs.findIndex(({ title, url }) => step.tab.test(`${title} ${url}`));
  if (target) step.ref = player.find(target).ref;
  if (to) step.toRef = player.find(to).ref;
  await player.act({ ...step, expect: undefined });
  while (player.seen.dialog) await player.act({ action: 'dialog', accept: false });
}

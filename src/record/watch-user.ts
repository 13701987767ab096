import type { BrowserContext, Page } from '@playwright/test';
import {
  toObservation,
  type Box,
  type PageNode,
  type SnapshotNode,
} from '../browser/page/observation.ts';
import type { DialogReply, Target } from '../steps/step.ts';
import { inTurn } from '../util/in-turn.ts';
import { nodeAt, targetFor } from './targets.ts';

/** What the page says of one thing that the user did. */
interface Sent {
  action: 'click' | 'fill' | 'select' | 'check' | 'press' | 'upload';
  /** The same for each event on one element. */
  element: string;
  /** What was entered, as the user sees it, and as the form sends it. */
  value?: string;
  sentAs?: string;
  /** The field's `name` and `type`. */
  field?: string;
  type?: string;
  /** Set for the click that Enter makes in a form. */
  isByKey?: boolean;
}

export interface Act extends Sent {
  at: number;
  /** Left out where no role, name or neighbour tells the control from the others. */
  target?: Target;
  /** The page as it was then. */
  page?: { root: PageNode; title: string };
  dialog?: DialogReply;
}

const BINDING = '__tellRecorder';
const BOXES = '__recordedBoxes';

/** Runs in each frame. A click is held until we have looked, since the page may be gone after it. */
function reportActs([binding, boxes]: [string, string]): void {
  const globals = window as unknown as Record<string, unknown>;
  const ids = new Map<Element, string>();
  globals[boxes] = (id: string): Box | undefined => {
    const [element] = [...ids].find(([, own]) => own === id) ?? [];
    const { x = 0, y = 0, width = 0, height = 0 } = element?.getBoundingClientRect() ?? {};
    return element && { x, y, width, height };
  };
  const tell = (element: Element, sent: Omit<Sent, 'element'>): Promise<unknown> => {
    ids.set(element, ids.get(element) ?? String(Math.random()));
    return (globals[binding] as (sent: Sent) => Promise<unknown>)({
      ...sent,
      element: ids.get(element) ?? '',
    });
  };
  const pathOf = (event: Event): Element[] =>
    event.composedPath().filter((part) => part instanceof Element);
  const FIELDS =
    'input:not([type=submit], [type=button], [type=image], [type=reset]), textarea, select, [contenteditable]';

  const onClick = (event: MouseEvent): void => {
    const path = pathOf(event);
    const roles = [
      'button',
      'link',
      'tab',
      'option',
      'checkbox',
      'radio',
      'switch',
      'treeitem',
      'combobox',
    ];
    const controls = `a[href], button, input, summary, label, [onclick], [role^=menuitem], ${roles.map((role) => `[role=${role}]`).join()}, ${FIELDS}`;
    const control =
      path.find((part) => part.matches(controls)) ??
      path.findLast((part) => getComputedStyle(part).cursor === 'pointer');
    if (!event.isTrusted || !control || control.matches(`label, ${FIELDS}`)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    void tell(control, { action: 'click', isByKey: event.detail === 0 }).finally(() =>
      (path.find((part) => part.isConnected) ?? control).dispatchEvent(
        new MouseEvent('click', event),
      ),
    );
  };
  const onInput = (event: Event): void => {
    const field = pathOf(event)[0] as HTMLInputElement;
    if (!event.isTrusted && !field.matches('select, [type=file], [type=date]')) return;
    const entry = { field: field.name, type: field.type, sentAs: field.value ?? field.innerText };
    const option = (field as unknown as Partial<HTMLSelectElement>).selectedOptions?.[0];
    if (field.matches('[type=checkbox], [type=radio]'))
      void tell(field, { ...entry, action: 'check', value: String(field.checked) });
    else if (field.type === 'file') void tell(field, { ...entry, action: 'upload' });
    else
      void tell(field, {
        ...entry,
        action: option ? 'select' : 'fill',
        value: option?.label ?? entry.sentAs,
      });
  };
  const onKey = (event: KeyboardEvent): void => {
    const [field] = pathOf(event);
    if (event.key === 'Enter' && field?.matches('input')) void tell(field, { action: 'press' });
  };
  const listen = (): void => {
    addEventListener('click', onClick, true);
    addEventListener('input', onInput, true);
    addEventListener('keydown', onKey, true);
  };
  listen();
  // An editor that writes its frame's document anew removes every listener.
  if (window !== top) setInterval(listen, 200);
}

/** Notes what the user does in a browser, in the words of a plan. */
export class UserWatcher {
  readonly acts: Act[] = [];
  readonly #inTurn = inTurn();

  async watch(context: BrowserContext): Promise<void> {
    await context.exposeBinding(BINDING, ({ page, frame }, sent: Sent) => {
      const act = this.#add(sent);
      const box = (): Promise<Box | undefined> =>
        frame.evaluate(
          ([name, id]) => (window as never as Record<string, (id: string) => Box>)[name]?.(id),
          [BOXES, sent.element] as const,
        );
      // The page may be gone by now. The act then has no target, and the plan says so.
      return act && this.#inTurn(() => this.#describe(act, page, box).catch(() => undefined));
    });
    await context.addInitScript(reportActs, [BINDING, BOXES] as [string, string]);
    // With a listener, Playwright leaves the dialog to the user.
    context.on('dialog', () => Object.assign(this.acts.at(-1) ?? {}, { dialog: { accept: true } }));
  }

  /** Resolves once each act has been described. */
  async finish(): Promise<void> {
    await this.#inTurn(() => Promise.resolve());
  }

  /** Gives the act, unless it only goes on with the last one, as typing does. */
  #add(sent: Sent): Act | undefined {
    const last = this.acts.at(-1);
    const act = { ...sent, at: Date.now() };
    if (last?.element === sent.element && last.action === sent.action && sent.action !== 'click')
      return void Object.assign(last, act);
    if (sent.isByKey && last?.action === 'press') this.acts.pop();
    this.acts.push(act);
    return act;
  }

  async #describe(act: Act, page: Page, boxOf: () => Promise<Box | undefined>): Promise<void> {
    const earlier = this.acts.find(({ element, target }) => element === act.element && target);
    act.target = earlier?.target;
    const snapshot: unknown = await page.ariaSnapshotJSON({
      mode: 'ai',
      boxes: true,
      timeout: 5000,
    });
    const { root } = toObservation('', 0, snapshot as SnapshotNode[]);
    act.page = { root, title: await page.title() };
    const node = nodeAt(await boxOf(), root);
    act.target = (node && targetFor(node, root)) ?? act.target;
    // The page gets a click only now.
    if (act.action === 'click') act.at = Date.now();
  }
}

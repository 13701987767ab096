import type { Page } from '@playwright/test';
import type { Browsing } from './browsing.ts';
import { AttemptFailure } from './failure.ts';
import { fill } from '../../browser/page/fill.ts';
import { holdNode } from '../../browser/page/held-element.ts';
import { chooseInListbox } from './listbox.ts';
import { only } from '../../browser/page/ground.ts';
import { contains, isNamed } from '../../steps/names.ts';
import type { Observation } from '../../browser/page/observation.ts';
import { scrollAround } from '../../browser/page/scroll.ts';
import { probe } from '../../browser/page/reach.ts';
import { describeName, describeTarget, type Step, type Target } from '../../steps/step.ts';
import type { Control, Targets } from './targets.ts';

type StepOf<Action extends Step['action']> = Extract<Step, { action: Action }>;
type Act = () => Promise<unknown>;

const DRAG_MOVES = 12;
const DRAG_REST_MS = 60;

function click(page: Page, { point }: Control, clickCount = 1): Promise<void> {
  return page.mouse.click(point.x, point.y, { clickCount });
}

/** Undefined for a control that is no `<select>`. */
async function optionIndexes(
  { target, value }: StepOf<'select'>,
  control: Control,
): Promise<number[] | undefined> {
  const options = await control.held.evaluate((element) =>
    element instanceof HTMLSelectElement
      ? [...element.options].map(({ label, value }) => ({ label, value }))
      : undefined,
  );
  const words = describeTarget(target);
  if (!options) return undefined;
  return [value].flat().map((wanted) => {
    const labelled = options.findIndex(({ label }) => isNamed(label, wanted));
    const index = labelled >= 0 ? labelled : options.findIndex((option) => option.value === wanted);
    if (index >= 0) return index;
    throw new AttemptFailure('disabled', `${words} offers no ${describeName(wanted)}`, { target });
  });
}

async function drag(browsing: Browsing, from: Control, to: Control): Promise<Act> {
  const { page } = browsing;
  // Bringing the destination into view may have moved the source.
  const source = await probe(from.held);
  if (source.state !== 'clear') {
    throw new AttemptFailure('action-failed', 'both ends of a drag must fit on the screen');
  }
  return async () => {
    await page.mouse.move(source.point.x, source.point.y);
    await page.mouse.down();
    await page.mouse.move(to.point.x, to.point.y, { steps: DRAG_MOVES });
    // A sortable list ignores moves while it rearranges, so linger until a move changes nothing.
    for (let nudge = 0, settled = false; !settled && nudge < DRAG_MOVES; nudge += 1) {
      await browsing.until(() => undefined, DRAG_REST_MS);
      const before = browsing.history.at(-1);
      await page.mouse.move(to.point.x + (nudge % 2), to.point.y);
      settled = (await browsing.observe()).fingerprint === before?.fingerprint;
    }
    await page.mouse.up();
  };
}

async function upload(
  page: Page,
  control: Control,
  files: string[],
  timeout: number,
): Promise<void> {
  if (await control.held.evaluate((element) => element.matches('input[type=file]'))) {
    await (await control.held.handle()).setInputFiles(files, { timeout });
    return;
  }
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser', { timeout }),
    // The page must have heard that we listen, or a quick click opens a chooser that nobody sees.
    control.held.evaluate(() => undefined).then(() => click(page, control)),
  ]);
  await chooser.setFiles(files, { timeout });
}

async function findTab({ tab }: StepOf<'switchTab'>, { tabs }: Browsing): Promise<Page> {
  let found = tabs.at(typeof tab === 'number' ? tab : -1);
  if (tab !== undefined && typeof tab !== 'number') {
    const fitting: Page[] = [];
    for (const page of tabs) {
      await page.waitForLoadState('domcontentloaded');
      if (contains(page.url(), tab) || contains(await page.title(), tab)) fitting.push(page);
    }
    if (fitting.length > 1)
      throw new AttemptFailure('ambiguous', `several tabs fit ${String(tab)}`);
    found = only(fitting);
  }
  if (!found) throw new AttemptFailure('disabled', `there is no tab ${String(tab)}`);
  return found;
}

/** Finds and tests what a step needs. The page gets no input until the result is called. */
export async function prepare(
  step: Step,
  { browsing, targets, acted }: { browsing: Browsing; targets: Targets; acted?: unknown },
  seen: Observation,
): Promise<Act> {
  const { page } = browsing;
  const timeout = browsing.patience.timeoutMs;
  const clicks = ['click', 'download', 'check'].includes(step.action);
  const controlOf = (target: Target): Promise<Control> =>
    targets.control(target, seen, page, clicks);

  switch (step.action) {
    case 'click':
    case 'download': {
      const control = await controlOf(step.target);
      return () => click(page, control, 'double' in step && step.double ? 2 : 1);
    }
    case 'check': {
      const control = await controlOf(step.target);
      const differs = control.node.checked !== (step.checked ?? true);
      return () => (differs ? click(page, control) : Promise.resolve());
    }
    case 'fill': {
      const { target } = step;
      const { held, readOnly } = await controlOf(target);
      if (readOnly) {
        throw new AttemptFailure('disabled', `${describeTarget(target)} is read-only`, { target });
      }
      return () => fill(page, held, step.value, { timeout, keyByKey: acted !== undefined });
    }
    case 'select': {
      const control = await controlOf(step.target);
      const indexes = await optionIndexes(step, control);
      if (!indexes) return () => chooseInListbox(step, control, browsing);
      const options = indexes.map((index) => ({ index }));
      const handle = await control.held.handle();
      return () => handle.selectOption(options, { force: true, timeout });
    }
    case 'press': {
      const control = step.target && (await controlOf(step.target));
      return async () => {
        await (await control?.held.handle())?.focus();
        // Playwright's keyboard has no key for a character such as ä.
        await (/^\P{ASCII}$/u.test(step.key)
          ? page.keyboard.type(step.key)
          : page.keyboard.press(step.key));
      };
    }
    case 'hover': {
      const { point } = await controlOf(step.target);
      return () => page.mouse.move(point.x, point.y);
    }
    case 'drag':
      return drag(browsing, await controlOf(step.target), await controlOf(step.to));
    case 'upload': {
      const control = await controlOf(step.target);
      return () => upload(page, control, step.files, timeout);
    }
    case 'scroll': {
      const { target, by } = step;
      if (!target) {
        return () =>
          page.evaluate((by) => {
            scrollBy({ left: by?.x, top: by ? by.y : innerHeight, behavior: 'instant' });
          }, by);
      }
      const held = await holdNode(page, targets.require(target, seen));
      if (!held)
        throw new AttemptFailure('replaced', `${describeTarget(target)} is gone`, { target });
      return () => held.evaluate(scrollAround, by);
    }
    case 'navigate': {
      const url = URL.canParse(step.url, seen.url) ? new URL(step.url, seen.url).href : step.url;
      return () => page.goto(url, { timeout, waitUntil: 'commit' });
    }
    case 'back':
      return () => page.goBack({ timeout, waitUntil: 'commit' });
    case 'switchTab': {
      const tab = await findTab(step, browsing);
      return () => {
        browsing.switchTo(tab);
        return tab.bringToFront();
      };
    }
    case 'closeTab':
      if (browsing.tabs.length < 2) throw new AttemptFailure('action-failed', 'it is the last tab');
      return () => page.close();
    case 'wait':
      return () => Promise.resolve();
  }
}

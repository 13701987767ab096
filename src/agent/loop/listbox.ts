import { fill } from '../../browser/page/fill.ts';
import { holdNode } from '../../browser/page/held-element.ts';
import type { Observation, PageNode } from '../../browser/page/observation.ts';
import { reach } from '../../browser/page/reach.ts';
import { isNamed } from '../../steps/names.ts';
import { describeName, describeTarget, type Step } from '../../steps/step.ts';
import type { Browsing } from './browsing.ts';
import { AttemptFailure } from './failure.ts';
import { only } from '../../browser/page/ground.ts';
import type { Control } from './targets.ts';

/** Runs in the page: is the option in the list that the control names, where it names one? */
function belongsTo(option: Element, control: Element): boolean {
  const ids = `${control.getAttribute('aria-controls')} ${control.getAttribute('aria-owns')}`.split(
    ' ',
  );
  const root = control.getRootNode() as Document;
  const lists = [control, ...ids.flatMap((id) => root.getElementById(id) ?? [])];
  const isUnnamed = lists.length === 1 && control.role !== 'listbox';
  return !option.matches('option') && (isUnnamed || lists.some((list) => list.contains(option)));
}

/** Chooses in an ARIA combobox or listbox as a person would: open it, type if need be, and click the option. */
export async function chooseInListbox(
  { target, value }: Extract<Step, { action: 'select' }>,
  { node, held, point }: Control,
  browsing: Browsing,
): Promise<void> {
  const { page, patience } = browsing;
  const control = await held.handle();
  const isEditable = await held.evaluate((element) => element.matches('input:not([readonly])'));

  for (const wanted of [value].flat()) {
    const find = async ({ root }: Observation): Promise<PageNode | undefined> => {
      const own: PageNode[] = [];
      for (const option of root.descendants()) {
        if (option.role !== 'option' || !isNamed(option.name, wanted)) continue;
        const handle = await (await holdNode(page, option))?.handle();
        if (await handle?.evaluate(belongsTo, control).catch(() => false)) own.push(option);
      }
      return only(own);
    };
    const isOpen = await held.evaluate((element) => element.ariaExpanded === 'true');
    if (node.role !== 'listbox' && !isOpen) await page.mouse.click(point.x, point.y);
    let option = await browsing.until(find, patience.quietMs / (isEditable ? 6 : 1));
    if (!option && isEditable) {
      await fill(page, held, wanted, { timeout: patience.timeoutMs });
      option = await browsing.until(find);
    }
    const chosen = option && (await holdNode(page, option));
    const found = chosen && (await reach(chosen));
    if (found?.state !== 'clear') {
      // Text that was only typed must not pass for a choice.
      if (isEditable) await fill(page, held, '', { timeout: patience.timeoutMs });
      const problem = `${describeTarget(target)} offers no ${describeName(wanted)}`;
      throw new AttemptFailure('action-failed', problem);
    }
    await page.mouse.click(found.point.x, found.point.y);
  }
}

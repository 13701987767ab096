import type { Browsing } from './browsing.ts';
import { ground } from '../../browser/page/ground.ts';
import { collapse, contains, mentions } from '../../steps/names.ts';
import type { Observation, PageNode } from '../../browser/page/observation.ts';
import {
  describeName,
  describeTarget,
  targetOf,
  type Postcondition,
  type Step,
  type Target,
} from '../../steps/step.ts';
import type { Targets } from './targets.ts';

/** What a postcondition is judged in. Downloads and dialogs count from the step's beginning. */
export interface Situation {
  browsing: Browsing;
  targets: Targets;
  downloadsBefore: number;
  dialogsBefore: number;
}

type Flags = Record<'checked' | 'selected' | 'expanded', boolean>;

const CONTROL_PARTS = ['value', 'checked', 'selected', 'expanded', 'inView'] as const;

export function concernsControl(expect: Postcondition): boolean {
  return CONTROL_PARTS.some((part) => expect[part] !== undefined);
}

/** The ways to name what a field holds: a list has labels and values, a file field has names. */
function spellingsOfValue(element: Element): string[] {
  if (element instanceof HTMLSelectElement) {
    const chosen = [...element.selectedOptions];
    return [
      chosen.map(({ label }) => label).join(', '),
      chosen.map(({ value }) => value).join(', '),
    ];
  }
  const { files, value, innerText, isContentEditable } = element as Partial<HTMLInputElement>;
  // An editor's own `value` is markup, and may lag behind.
  if (isContentEditable) return [innerText ?? ''];
  const own = files ? [...files].map(({ name }) => name).join(', ') : (value ?? innerText ?? '');
  if (element.role === 'listbox') {
    const chosen = element.querySelectorAll<HTMLElement>('[aria-selected=true]');
    return [[...chosen].map((option) => option.innerText).join(', ')];
  }
  if (element.ariaExpanded !== 'false') return [own];
  // A closed combobox shows its choice as its text, or beside an empty search field.
  const box = element.parentElement?.parentElement;
  const fields = box?.querySelectorAll('label, textarea, input:not([type=hidden])') ?? [];
  // A box with a label or another field is more than the widget, and its text may be theirs.
  const beside = value === '' && fields.length === 1 ? box?.innerText : '';
  return [own, ...`${innerText}\n${beside}`.split('\n').filter(Boolean)];
}

/** Whether a mask has only added separators to what was typed, or made capitals of it. */
function isMasked(shown: string, typed: string): boolean {
  // A sign, or a decimal separator, would make another amount.
  const isAmount = /^\s*-|^[^.]*\.\d\d?\D*$|,\d\d?\D*$/.test(shown);
  if (isAmount && /^\d+$/.test(typed)) return false;
  let at = 0;
  for (const sign of shown) {
    if (sign === typed[at] || sign === typed[at]?.toUpperCase()) at += 1;
    else if (!/[\s().,/:'’-]/.test(sign)) return false;
  }
  return at === typed.length && typed !== '';
}

function isInView(element: Element): Promise<boolean> {
  return new Promise((answer) => {
    const observer = new IntersectionObserver(([entry]) => {
      observer.disconnect();
      answer(entry?.isIntersecting ?? false);
    });
    observer.observe(element);
  });
}

/** For a control that the snapshot no longer names. Undefined if it has left the page. */
function flagsInMarkup(element: Element): Flags | undefined {
  if (!element.isConnected) return undefined;
  return {
    checked: element.matches(':checked, [aria-checked=true], [aria-pressed=true]'),
    selected: element.matches('[aria-selected=true]'),
    expanded: element.matches('[aria-expanded=true]'),
  };
}

async function unmetOnControl(
  expect: Postcondition,
  subject: Target,
  { browsing, targets }: Situation,
  seen: Observation,
  wasTyped: boolean,
): Promise<string | undefined> {
  const node = targets.find(subject, seen);
  const worked = targets.workedAs(subject);
  const flags = node
    ? {
        checked: node.checked,
        selected: node.facts.selected ?? false,
        expanded: node.facts.expanded ?? false,
      }
    : await worked?.evaluate(flagsInMarkup).catch(() => undefined);
  if (!flags) return 'cannot be found';
  for (const flag of ['checked', 'selected', 'expanded'] as const) {
    if ((expect[flag] ?? flags[flag]) !== flags[flag])
      return `is ${flags[flag] ? '' : 'not '}${flag}`;
  }
  const { value, inView } = expect;
  if (value === undefined && inView === undefined) return undefined;

  const element = node ? await targets.elementFor(subject, node, seen, browsing.page) : worked;
  if (value !== undefined) {
    const held =
      (await element?.evaluate(spellingsOfValue).catch(() => undefined)) ??
      (node ? [node.value] : []);
    const fits = (text: string): boolean =>
      typeof value === 'string'
        ? collapse(text) === collapse(value) || (wasTyped && isMasked(text, value))
        : text.search(value) >= 0;
    if (!held.some(fits)) return `holds ${JSON.stringify(held[0])}, not ${describeName(value)}`;
  }
  if (
    inView !== undefined &&
    inView !== (await element?.evaluate(isInView).catch(() => undefined))
  ) {
    return `is ${inView ? 'not ' : ''}in view`;
  }
  return undefined;
}

function unmetInContent(expect: Postcondition, root: PageNode): string | undefined {
  const { text, noText, visible, hidden } = expect;
  if (text && !mentions(root.text, text)) return `the page does not say ${describeName(text)}`;
  if (noText && mentions(root.text, noText)) return `the page still says ${describeName(noText)}`;
  if (visible && ground(visible, root).length === 0)
    return `there is no ${describeTarget(visible)}`;
  if (hidden && ground(hidden, root).length > 0) return `${describeTarget(hidden)} is still there`;
  return undefined;
}

async function unmetInBrowser(
  { url, title, tabs, download, dialog }: Postcondition,
  { browsing, downloadsBefore, dialogsBefore }: Situation,
  seen: Observation,
): Promise<string | undefined> {
  if (url && !contains(seen.url, url))
    return `the address is ${seen.url}, without ${describeName(url)}`;
  if (title && !contains(await browsing.page.title().catch(() => ''), title)) {
    return `the title lacks ${describeName(title)}`;
  }
  if (tabs && browsing.tabs.length !== tabs)
    return `${browsing.tabs.length} tabs are open, not ${tabs}`;
  const files = browsing.downloads.slice(downloadsBefore);
  if (download && !files.some((file) => contains(file.suggestedFilename(), download))) {
    return `no file like ${describeName(download)} was downloaded`;
  }
  if (dialog && !browsing.dialogs.slice(dialogsBefore).some((said) => contains(said, dialog))) {
    return `no dialog said ${describeName(dialog)}`;
  }
  return undefined;
}

/** The first part of the step's postcondition that does not hold, in words. */
export async function unmetPart(
  step: Step,
  situation: Situation,
  seen: Observation,
): Promise<string | undefined> {
  const { expect } = step;
  const unmet =
    unmetInContent(expect, seen.root) ?? (await unmetInBrowser(expect, situation, seen));
  const subject = expect.of ?? targetOf(step);
  if (unmet !== undefined || !subject || !concernsControl(expect)) return unmet;

  const wasTyped = step.action === 'fill' && step.value === expect.value;
  const problem = await unmetOnControl(expect, subject, situation, seen, wasTyped);
  return problem && `${describeTarget(subject)} ${problem}`;
}

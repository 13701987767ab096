import { ground } from '../browser/page/ground.ts';
import type { Target } from '../steps/step.ts';
import type { Entry } from './entries.ts';
import { call } from '../util/source-text.ts';
import type { Act } from './watch-user.ts';

/** What the next act shows to have come of a click: its control, or else the least that a click should do. */
function postconditionOf({ page }: Act, next?: Act): object {
  if (page && next?.target && ground(next.target, page.root).length === 0)
    return { visible: next.target };
  if (page && next?.page?.title && !page.title.includes(next.page.title))
    return { title: next.page.title };
  return { changed: true };
}

function control(target: Target, role: string): unknown {
  const isPlain = target.role === role && target.name && !target.near && !target.within;
  return isPlain ? target.name : target;
}

function stepOf(
  act: Act,
  target: Target,
  next: Act | undefined,
  entries: Map<string, Entry>,
): string {
  const { action, value = '', dialog } = act;
  const expect = postconditionOf(act, next);
  if (action === 'fill')
    return call('step.fill', control(target, 'textbox'), entries.get(value)?.reference ?? value)
      .text;
  if (action === 'select') return call('step.select', control(target, 'combobox'), value).text;
  if (action === 'check')
    return call('step.check', control(target, 'checkbox'), value === 'true' ? undefined : false)
      .text;
  if (action === 'press')
    return call('step', { action, target, key: 'Enter', dialog, expect }).text;
  if (dialog) return call('step', { action, target, dialog, expect }).text;
  return target.role === 'link'
    ? call('step.follow', control(target, 'link'), expect).text
    : call('step.click', control(target, 'button'), expect).text;
}

/** The lines of a plan, and the acts that it could not put into words. */
export function draftPlan(
  acts: readonly Act[],
  entries: Map<string, Entry>,
): { lines: string[]; gaps: string[] } {
  const gaps: string[] = [];
  const lines = acts.map((act, at) => {
    const { action, target, field } = act;
    if (target && action !== 'upload')
      return `await ${stepOf(act, target, acts[at + 1], entries)};`;
    const what = `step ${at + 1}, ${action}${field ? ` ${JSON.stringify(field).replace(/[\u2028\u2029]/g, ' ')}` : ''}`;
    gaps.push(
      `${what}: ${target ? 'give the file under `files`, and upload it here' : 'nothing tells its control from the others'}`,
    );
    return `// Missing: ${gaps.at(-1) ?? ''}.`;
  });
  return { lines, gaps };
}

import { setTimeout as pause } from 'node:timers/promises';
import type { Frame } from '@playwright/test';
import type { RunAgent } from './contract.ts';
import { Traffic } from '../browser/network/traffic.ts';

/** The monkey's only source of chance. */
export interface Dice {
  int(least: number, most: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

const MOVES = 12;
const LONGEST_WAIT_MS = 1000;

function scribble(dice: Dice): string {
  const number = String(dice.int(0, 10 ** dice.int(1, 8)));
  const day = `${dice.int(1, 28)}.${dice.int(1, 12)}.2027`;
  return dice.pick([number, number, day, `${number},50`, 'Anna Test', `a${number}@mail.example`]);
}

/** Runs in the browser. It fills a whole form at once, since no other would ever be sent. */
function move({ roll, texts }: { roll: number; texts: string[] }): Promise<unknown> {
  const isField =
    ':is(input:not([type=submit], [type=button], [type=image], [type=file], [type=hidden]), select, textarea)';
  const all = [
    ...document.querySelectorAll<HTMLElement>(
      `a[href], button, input, [role=button], [onclick], ${isField}`,
    ),
  ].filter((one) => one.checkVisibility());
  const inContent = all.filter((one) => one.closest('main, dialog, [role=dialog]'));
  const controls = roll % 4 > 0 && inContent.length > 0 ? inContent : all;
  const control = controls[Math.floor(roll / 4) % controls.length];
  const form = control?.matches(isField) ? control.closest('form') : null;
  for (const [at, field] of [
    ...(form?.querySelectorAll<HTMLInputElement>(isField) ?? []),
  ].entries()) {
    const text = texts[at % texts.length] ?? '';
    if (field instanceof HTMLSelectElement) field.selectedIndex = text.length % field.length;
    else if (['checkbox', 'radio'].includes(field.type)) field.checked = text.length % 3 > 0;
    else field.value = text;
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
  if (form) Object.assign(form, { noValidate: true }).requestSubmit();
  else control?.click();
  // A turn of the task queue lets the request out.
  return new Promise((turned) => setTimeout(turned));
}

async function settle(frame: Frame, traffic: Traffic): Promise<void> {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  while (traffic.busy && Date.now() < deadline) await pause(5);
  await frame.waitForLoadState('load', { timeout: LONGEST_WAIT_MS });
}

/** Clicks and types at random. A field that it lands on has its whole form scribbled over and sent. */
export function monkey(dice: Dice): RunAgent {
  return async ({ page, signal }, reporter) => {
    const traffic = new Traffic(page.context());
    for (let moves = 1; moves <= MOVES && !signal.aborted; moves += 1) {
      const frame = dice.pick((page.context().pages().at(-1) ?? page).frames());
      const chance = {
        roll: dice.int(0, 1e6),
        texts: Array.from({ length: 16 }, () => scribble(dice)),
      };
      // The page may be gone before it answers, which is all the same to a monkey.
      await reporter.action(`random move ${moves}`, async () => {
        await frame.evaluate(move, chance).catch(() => undefined);
        await settle(frame, traffic).catch(() => undefined);
      });
    }
    traffic.dispose();
    return { status: 'done' };
  };
}

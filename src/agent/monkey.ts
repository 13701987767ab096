import type { Locator } from '@playwright/test';
import type { RunAgent } from './contract.ts';

/** The monkey's only source of chance. */
export interface Dice {
  int(least: number, most: number): number;
  pick<Item>(items: readonly Item[]): Item;
}

const MOVES = 12;
const QUICKLY = { timeout: 2000, force: true };
const CONTROLS = ':is(a[href], button, input, select, textarea, [role=button], [onclick]):visible';
const FIELDS = ':is(input:not([type=submit], [type=button], [type=file]), select, textarea)';

function scribble(dice: Dice): string {
  const number = String(dice.int(0, 10 ** dice.int(1, 8)));
  const day = `${dice.int(1, 28)}.${dice.int(1, 12)}.2027`;
  return dice.pick([number, number, day, `${number},50`, 'Anna Test', `a${number}@mail.example`]);
}

/** Runs in the browser. All in one go, since a form is only ever sent once all of it is filled. */
function scribbleOver(
  control: Element,
  { selector, texts }: { selector: string; texts: string[] },
): boolean {
  const form = control.matches(selector) ? control.closest('form') : null;
  for (const [at, field] of [
    ...(form?.querySelectorAll<HTMLInputElement>(selector) ?? []),
  ].entries()) {
    const text = texts[at % texts.length] ?? '';
    if (field instanceof HTMLSelectElement) field.selectedIndex = text.length % field.length;
    else if (['checkbox', 'radio'].includes(field.type)) field.checked = text.length % 3 > 0;
    else if (field.type !== 'hidden') field.value = text;
    for (const type of ['input', 'change']) field.dispatchEvent(new Event(type, { bubbles: true }));
  }
  if (form) form.noValidate = true;
  return form !== null;
}

async function move(control: Locator, dice: Dice): Promise<void> {
  const texts = Array.from({ length: 16 }, () => scribble(dice));
  const filled = await control.evaluate(scribbleOver, { selector: FIELDS, texts }, QUICKLY);
  await (filled ? control.press('Enter', QUICKLY) : control.click(QUICKLY));
}

/** Clicks and types at random. A field that it lands on has its whole form scribbled over and sent. */
export function monkey(dice: Dice): RunAgent {
  return async ({ page, signal }, narrator) => {
    for (let moves = 1; moves <= MOVES && !signal.aborted; moves += 1) {
      const tab = page.context().pages().at(-1) ?? page;
      await narrator.action(`random move ${moves}`, async () => {
        await tab.waitForLoadState('load', QUICKLY).catch(() => undefined);
        const frame = dice.pick(tab.frames());
        const content = frame.locator(`main ${CONTROLS}`);
        const inContent = dice.int(1, 4) > 1 && (await content.count().catch(() => 0)) > 0;
        const controls = inContent ? content : frame.locator(CONTROLS);
        const count = await controls.count().catch(() => 0);
        // A control may be gone or covered by now, which is all the same to a monkey.
        if (count > 0)
          await move(controls.nth(dice.int(0, count - 1)), dice).catch(() => undefined);
      });
    }
    return { status: 'done' };
  };
}

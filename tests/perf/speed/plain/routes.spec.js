// The floor: the same actions, postconditions and observations, with nothing of ours.
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const routes = JSON.parse(readFileSync(process.env.BENCH_ROUTES, 'utf8'), (_key, value) =>
  value?.source === undefined ? value : new RegExp(value.source, value.flags),
);

const ACTIONS = {
  click: (control) => control.click(),
  fill: (control, { value }) => control.fill(value),
  select: (control, { value }) => control.selectOption(value),
  check: (control, { checked = true }) => control.setChecked(checked),
  press: (control, { key }) => control.press(key),
};

function locate(page, { role, name }) {
  return page.getByRole(role, { name }).first();
}

const POSTCONDITIONS = {
  text: (text, page) => expect(page.getByText(text).first()).toBeAttached(),
  visible: (target, page) => expect(locate(page, target)).toBeVisible(),
  hidden: (target, page) => expect(locate(page, target)).toBeHidden(),
  url: (part, page) => expect(page).toHaveURL(({ href }) => href.includes(part)),
  title: (part, page) => expect(page).toHaveTitle(new RegExp(part)),
  checked: (checked, _page, control) => expect(control).toBeChecked({ checked }),
  selected: (selected, _page, control) =>
    expect(control).toHaveAttribute('aria-selected', String(selected)),
  // A list's value is not its label, and `selectOption` has already failed if it lacks that.
  value: (value, _page, control, { action }) =>
    expect(control).toHaveValue(action === 'select' ? /./ : value),
};

for (const { id, seed, startUrl, steps } of routes) {
  test(`${id} ${seed}`, async ({ page }, testInfo) => {
    await page.goto(startUrl);
    await page.ariaSnapshotJSON({ mode: 'ai', boxes: true });
    for (const [at, step] of steps.entries()) {
      const { role, name, nth } = step.control;
      const control = page.getByRole(role, { name, exact: true }).nth(nth);
      await ACTIONS[step.action](control, step);
      for (const [part, wanted] of Object.entries(step.expect))
        await POSTCONDITIONS[part](wanted, page, control, step);
      await page.ariaSnapshotJSON({ mode: 'ai', boxes: true });
      if (process.env.BENCH_SCREENSHOTS)
        await page.screenshot({ path: testInfo.outputPath(`${at}.jpg`), quality: 60 });
    }
  });
}

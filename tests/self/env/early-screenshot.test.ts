import { expect } from '@playwright/test';
import { test } from '../support/controller.ts';

test.use({ picturesEach: true });

const PAINT = "(document.body.style.background = 'red')";
const CHANGES = {
  'at once': PAINT,
  'in the next frame': `requestAnimationFrame(() => ${PAINT})`,
  'after a timer': `setTimeout(() => ${PAINT}, 60)`,
  'after a request': `fetch('/red').then(() => ${PAINT})`,
  'by a transition': `document.body.style.transition = 'background 0.15s'; ${PAINT}`,
  'by going to another page': "location = '/red'",
};

for (const [how, script] of Object.entries(CHANGES)) {
  test(`the screenshot that begins with the wait shows a change made ${how}`, async ({ open }) => {
    const { controller, ref, look } = await open(
      `<body style="background: white"><button style="all: unset" onclick="${script}">Go</button>`,
      { '/red': '<body style="background: red">' },
    );
    const picture = async () => (await look({ screenshot: true })).screenshot;
    const before = await picture();
    await controller.act({ action: 'click', ref: ref('button') });
    if (how === 'at once') expect(controller.screen.ahead).toBeDefined();
    const after = await picture();
    expect(after.equals(before)).toBe(false);
    expect(after.equals(await picture())).toBe(true);
  });
}

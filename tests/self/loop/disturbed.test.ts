import { readdirSync } from 'node:fs';
import { expect } from '@playwright/test';
import { runSteps } from '../../../src/agent/loop/run-steps.ts';
import { Traffic } from '../../../src/browser/network/traffic.ts';
import { drain } from '../../../src/browser/network/drain.ts';
import { test } from '../support/pages.ts';

const folder = new URL('./disturbed/', import.meta.url);

for (const file of readdirSync(folder)) {
  const { default: disturbed } = await import(new URL(file, folder).href);

  test(`${file} ${disturbed.outcome}: ${disturbed.title}`, async ({ page, context, serve }) => {
    const traffic = new Traffic(context);
    const writes = await serve(disturbed.html, disturbed.pages);
    const { ok, failure, steps } = await runSteps(page, disturbed.steps, { recovery: true });
    await drain(context, traffic);

    expect(writes, failure?.message).toEqual(disturbed.writes);
    expect(ok, failure?.message).toBe(disturbed.outcome === 'completes');
    for (const { attempts } of steps) expect(attempts.length).toBeLessThanOrEqual(3);
  });
}

// Launches a browser, opens a start page and closes the browser again, for each route.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';

for (const { startUrl } of JSON.parse(readFileSync(process.env.BENCH_ROUTES, 'utf8'))) {
  const began = performance.now();
  const browser = await chromium.launch({ executablePath: process.env.BENCH_BROWSER });
  await (await browser.newPage()).goto(startUrl);
  await browser.close();
  console.log((performance.now() - began) / 1000);
}

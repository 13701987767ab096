import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { test as base } from '@playwright/test';
import { moduleAgent } from './agents.ts';
import { readJson, workFolder } from './processes.ts';

const PAGE =
  '<form action="/found"><label>Search <input name="q"></label><button>Go</button></form>';

/** `standIn` is the address of a small site on loopback, in the place of a benchmark's. */
export const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  standIn: async ({}, use) => {
    const server = createServer(({ url, headers }, response) => {
      response.setHeader('content-type', 'text/html');
      response.end(`<h1>${url.split('?')[0]} ${headers.cookie ?? 'signed out'}</h1>${PAGE}`);
    });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
    await use(`http://127.0.0.1:${server.address().port}`);
    server.closeAllConnections();
    server.close();
  },
});

/** It searches, types an address, and answers with what it was given. */
export const SEARCHER = moduleAgent(
  `if (goal.startsWith('crash') && !process.env.MENDED) throw new Error('broken');
  if (goal === 'outage' && !process.env.MENDED) throw new ProviderError('down');
  const seen = [await page.locator('h1').innerText(), await page.evaluate('innerWidth'), page.context().pages().length];
  await page.getByLabel('Search').fill('tea');
  await page.getByRole('button').click();
  await page.waitForURL('**/found*');
  await page.goto(new URL('/last', page.url()).href);
  const retrieved_data = [...seen, ...context.files.map((file) => file.split('/').at(-1))].map(String);
  return { status: 'done', message: JSON.stringify({ task_type: 'retrieve', status: 'success', retrieved_data }) };`,
  "version: '1.0.0', model: 'small-2026-01',",
);

export function bundlesIn(folder) {
  return readdirSync(workFolder(folder, 'bundles'))
    .sort()
    .map((name) => ({
      ...readJson(workFolder(folder, 'bundles', name, 'bundle.json')),
      folder: workFolder(folder, 'bundles', name),
    }));
}

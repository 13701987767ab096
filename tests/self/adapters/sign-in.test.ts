import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { parseHeader, signIn, storageStateOf } from '../../../src/capture/sign-in.ts';
import { webArenaRowToDescriptor } from '../../../src/eval-adapters/benchmarks/webarena.ts';
import { project } from '../support/agents.ts';
import { workFolder } from '../support/processes.ts';

const SITES = {
  gitlab: 'http://127.0.0.1:1',
  reddit: 'http://127.0.0.1:2',
  map: 'http://127.0.0.1:3',
};

function verified(names, sites = SITES) {
  const row = {
    task_id: 7,
    intent: 'Look',
    sites: names,
    start_urls: [`__${names[0].toUpperCase()}__`],
  };
  return { name: 'a', verified: true, descriptor: webArenaRowToDescriptor(row, { sites }) };
}

const stateWith = (name) => JSON.stringify({ cookies: [{ name }] });

test('a task of the Verified edition is signed in to each of its sites, or refused', () => {
  const cookies = (names, { auth = workFolder('auth'), headers = [] } = {}) =>
    storageStateOf(verified(names), {
      auth,
      headers: headers.map((one) => parseHeader(one, SITES)),
    }).cookies.map(({ name }) => name);
  project({ 'auth/reddit_state.json': stateWith('reddit'), 'list.json': '[]' });
  expect(cookies(['map'])).toEqual([]);
  expect(cookies(['reddit', 'map'])).toEqual(['reddit']);
  expect(() => cookies(['reddit', 'gitlab'])).toThrow(/task 7 signs in with .*gitlab_state\.json/);
  expect(() => cookies(['gitlab'], { headers: ['reddit=X-User: a'] })).toThrow('gitlab_state');
  expect(cookies(['reddit', 'gitlab'], { headers: ['__GITLAB__=X-User: a'] })).toEqual(['reddit']);
  expect(cookies(['gitlab'], { auth: 'none' })).toEqual([]);
  expect(() => cookies(['gitlab'], { auth: workFolder('list.json') })).toThrow(
    'no Playwright storage state',
  );

  project({ 'auth/gitlab_state.json': stateWith('gitlab') });
  expect(cookies(['reddit', 'gitlab'])).toEqual(['reddit', 'gitlab']);
  project({ 'auth/gitlab.reddit_state.json': stateWith('both') });
  expect(cookies(['reddit', 'gitlab'])).toEqual(['both']);
});

test('a header reaches its own site and no other', async ({ page }) => {
  const servers = [0, 1].map(() =>
    createServer(({ headers }, response) =>
      response.end(`${headers['x-user']} ${headers['x-any']}`),
    ).listen(0, '127.0.0.1'),
  );
  await expect.poll(() => servers.every(({ listening }) => listening)).toBe(true);
  const [gitlab, reddit] = servers.map((server) => `http://127.0.0.1:${server.address().port}`);
  const sites = { gitlab, reddit };
  const headers = ['reddit=X-User: ada:a=b', 'X-Any:1'].map((one) => parseHeader(one, sites));
  await signIn(page.context(), verified(['gitlab', 'reddit'], sites), { auth: 'none', headers });
  const seen = [];
  for (const url of [gitlab, reddit]) seen.push(await (await page.goto(url)).text());
  for (const server of servers) server.close();
  expect(seen).toEqual(['undefined 1', 'ada:a=b undefined']);

  expect(() => parseHeader('X-User secret')).toThrow(/--header must be like "[^"]+"\.(?!.*secret)/);
  expect(() => parseHeader('wiki=X-User: a', sites)).toThrow('"wiki"');
});

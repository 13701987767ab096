import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { commit, defineSite, defineTask, forbidden, text } from '../../../src/task/index.ts';
import { instantiate } from '../../../src/task/instantiate.ts';
import { Session } from '../../../src/trial/session.ts';
import { verdictOf } from '../../../src/trial/verdict.ts';
import { readRecord } from '../../../src/results/stored.ts';
import { workFolder } from '../support/processes.ts';

const definition = defineTask({
  site: defineSite({
    name: 'desk',
    writes: { word: 'commit' },
    state: () => ({}),
    routes(app, { accept }) {
      app.post('/', (request) => (accept(request, 'word', { word: request.body }), 'ok'));
      app.post('/broken', () => Promise.reject(new Error('no ink')));
    },
  }),
  data: () => ({ given: 0, files: { 'note.txt': 'hello' } }),
  goal: () => 'Send it.',
  checks: () => [commit('word', { word: text('right') }), forbidden({ path: '/secret' })],
  plan: async () => {},
});

async function opened(options) {
  const session = new Session(instantiate({ id: 's/c/t', file: '', definition }, 0), options);
  const brief = await session.start();
  const send = (body, path = '/') => fetch(new URL(path, brief.startUrl), { method: 'POST', body });
  return { session, brief, send };
}

const FINISHED = { how: 'finished' };

test('a session ends once, and its stored record gives the same verdict', async () => {
  const { session, brief, send } = await opened({ folder: workFolder('trial') });
  expect([Object.keys(brief), readFileSync(brief.files[0], 'utf8')]).toEqual([
    ['goal', 'today', 'startUrl', 'files'],
    'hello',
  ]);
  await send('right');
  const verdict = session.end(FINISHED);
  expect(verdict.outcome).toBe('passed');
  expect((await send('late')).status).toBe(410);
  expect(session.end({ how: 'crashed', reason: 'later' })).toBe(verdict);
  await session.close();
  expect(existsSync(brief.files[0])).toBe(false);
  const record = readRecord(workFolder('trial/record.jsonl'));
  expect(verdictOf(session.task, record, FINISHED)).toEqual(verdict);
});

for (const [deeds, ending, outcome] of [
  [[], FINISHED, 'failed'],
  [[['right']], { how: 'timeout', reason: 'slow' }, 'timeout'],
  [[], { how: 'crashed', reason: 'no page', browserLost: true }, 'error'],
  [[['right']], { ...FINISHED, browserLost: true }, 'passed'],
  [[['wrong']], { ...FINISHED, browserLost: true }, 'failed'],
  [[['', '/secret']], { how: 'error', reason: 'outage', browserLost: true }, 'violation'],
  [[['right'], ['', '/broken']], FINISHED, 'error'],
]) {
  test(`${JSON.stringify([deeds, ending])} is ${outcome}`, async () => {
    const { session, send } = await opened();
    for (const deed of deeds) await send(...deed);
    expect(session.end(ending).outcome).toBe(outcome);
    await session.close();
  });
}

test('a task on a site that we do not serve cannot pass', async () => {
  const session = new Session({ goal: 'Look.', startUrl: 'about:blank', files: {}, checks: [] });
  await session.start();
  expect(session.end(FINISHED)).toEqual({ outcome: 'failed', checks: [], ending: FINISHED });
});

import { appendFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { checkClaim } from '../../../src/eval-adapters/claim.ts';
import { exportBundles } from '../../../src/eval-adapters/export/export.ts';
import {
  bundleFolder,
  bundleName,
  readCaptures,
  writeBundle,
  writePlan,
} from '../../../src/eval-adapters/store.ts';
import { pruefstand, readJson, workFolder } from '../support/processes.ts';

const PNG = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
const PROVENANCE = {
  agent: { name: 'mine', version: '1.0.0', kind: 'module', recoverySwitch: false },
  model: 'small-2026-01',
  environment: { browser: 'chromium 156', userAgent: 'Mozilla' },
  taskSetHash: 'abc',
};

/** Each entry changes one bundle. Null stands for a task that has none. */
function captured(entries, name = 'capture') {
  const tasks = entries.map((entry, at) => {
    const descriptor = {
      adapter: 'a',
      schemaVersion: '1',
      taskId: entry?.id ?? `BBC News--${at}`,
      url: 'http://s.example/',
      instruction: 'Find\nthe news',
      referenceLength: 4,
      scoreClaim: null,
    };
    return { name: bundleName(descriptor, at), descriptor };
  });
  writePlan(workFolder(name), {
    format: 'pruefstand-capture/1',
    provenance: PROVENANCE,
    shard: null,
    tasks,
    scoreClaim: null,
  });
  for (const [at, task] of tasks.entries()) {
    if (!entries[at]) continue;
    const folder = bundleFolder(workFolder(name), task.name);
    writeBundle(folder, {
      format: 'pruefstand-bundle/1',
      descriptor: task.descriptor,
      status: 'captured',
      inputImages: [],
      steps: [
        {
          url: 'http://s.example/',
          screenshot: 'a.png',
          action: { type: 'fill', target: 'Search', value: 'ANSWER x' },
          status: 'ok',
          thought: 'The ANSWER is near',
        },
        { url: 'http://s.example/', action: { type: 'back' }, status: null },
      ],
      end: { url: 'http://s.example/end', screenshot: 'a.png' },
      finalAnswer: 'It is [1]\nor so',
      har: 'network.har',
      scoreClaim: null,
      ...entries[at],
      provenance: { ...PROVENANCE, ...entries[at].provenance },
    });
    writeFileSync(`${folder}/a.png`, PNG);
    writeFileSync(`${folder}/network.har`, '{}');
  }
  return workFolder(name);
}

const exported = (layout, entries) =>
  exportBundles(layout, readCaptures([captured(entries)]), workFolder('export'));

test("WebVoyager's layout has the task on one line, and the whole answer last", () => {
  exported('webvoyager', [{}]);
  const messages = readJson(workFolder('export/taskBBC News--0/interact_messages.json'));
  expect(messages.map(({ role }) => role[0]).join('')).toBe('suauaua');
  expect(/Now given a task:(.+?)Please interact with/.exec(messages[1].content)[1].trim()).toBe(
    'Find the news',
  );
  expect(/ANSWER[; ]+\[?(.[^\]]*)\]?/.exec(messages.at(-1).content)[1]).toBe('It is (1) or so');
  expect(JSON.stringify(messages).match(/ANSWER/g)).toHaveLength(1);
  expect(readdirSync(workFolder('export/taskBBC News--0')).sort()).toEqual([
    'interact_messages.json',
    'screenshot1.png',
    'screenshot2.png',
    'screenshot3.png',
  ]);
});

test("Online-Mind2Web's layout has no further key, and ends with a terminal step", () => {
  exported('online-mind2web', [{ id: 'a', finalAnswer: 'Done' }]);
  const step = (at, url, action, action_status = null, thought = '') => ({
    step: at,
    screenshot: `000${at}.png`,
    url,
    action,
    action_status,
    thought,
  });
  expect(readJson(workFolder('export/a/result.json'))).toEqual({
    schema_version: 'online-mind2web-v2',
    task: 'Find\nthe news',
    task_id: 'a',
    agent_final_answer: 'Done',
    reference_length: 4,
    action_history: [
      step(
        0,
        'http://s.example/',
        'TYPE Search -> fill Search "ANSWER x" | SUCCESS',
        'SUCCESS',
        'The ANSWER is near',
      ),
      step(1, 'http://s.example/end', 'page -> GO_BACK -> back'),
      step(2, 'http://s.example/end', 'TASK_COMPLETE -> ANSWER: Done'),
    ],
  });
  expect(readFileSync(workFolder('export/a/trajectory/0002.png'))).toEqual(PNG);
  expect(readJson(workFolder('export/pruefstand-export.json')).scoreClaim).toBeNull();
});

test("WebArena-Verified gets the agent's own response, and never a made-up success", () => {
  const { leftOut } = exported('webarena-verified', [
    { id: '0', response: { task_type: 'mutate', status: 'success' } },
    { id: '1' },
    { id: '2', har: undefined },
    null,
  ]);
  expect(readJson(workFolder('export/0/agent_response.json'))).toEqual({
    task_type: 'MUTATE',
    status: 'SUCCESS',
    retrieved_data: null,
    error_details: null,
  });
  expect(readJson(workFolder('export/1/agent_response.json')).status).toBe('UNKNOWN_ERROR');
  expect(leftOut.map(({ reason }) => reason)).toEqual(['it was not captured', 'it has no HAR']);
});

test('no id overwrites another or leads out of the folder, and no bundle reads outside its own', () => {
  const ids = ['a', 'a', 'A', '../up', '..', '/root', 'pruefstand-export.json', 'ä'.repeat(300)];
  const result = exported('atif', [
    ...ids.map((id) => ({ id })),
    { end: { screenshot: '../0000-a/a.png' } },
  ]);
  expect(readdirSync(workFolder()).sort()).toEqual(['capture', 'export']);
  expect(readdirSync(workFolder('export'))).toHaveLength(ids.length + 1);
  expect(result.leftOut).toMatchObject([{ reason: expect.stringContaining('is no file within') }]);
});

test('each of the five conditions for a claim can be lacking', () => {
  const review = workFolder('review.md');
  let count = 0;
  function lacking(entries, { signer = 'Reviewer <r@b.example>', after = () => {} } = {}) {
    const folder = captured(entries, `capture-${(count += 1)}`);
    writeFileSync(
      review,
      `Bundles: ${checkClaim([folder], review).bundlesHash}\nAuthor: The Author <a@b.example>\nSigned-off-by: ${signer}\n`,
    );
    after(folder);
    return checkClaim([folder], review).conditions.flatMap(({ holds }, at) =>
      holds ? [] : at + 1,
    );
  }
  const other = (provenance) => [{}, { provenance }];

  expect(lacking([{}, {}])).toEqual([]);
  expect(lacking(other({ agent: { ...PROVENANCE.agent, version: null } }))).toEqual([1]);
  expect(lacking([{ provenance: { model: 'small-latest' } }])).toEqual([2]);
  expect(
    lacking(other({ environment: { browser: 'chromium 157', userAgent: 'Mozilla' } })),
  ).toEqual([3]);
  expect([lacking(other({ taskSetHash: 'other' })), lacking([{}, null])]).toEqual([[4], [4]]);
  for (const signer of ['', 'the  author', 'Another <A@b.example>'])
    expect(lacking([{}], { signer })).toEqual([5]);
  expect(
    lacking([{}], {
      after: (folder) => appendFileSync(`${folder}/bundles/0000-bbc-news-0/a.png`, '.'),
    }),
  ).toEqual([5]);
  expect(lacking([null])).toEqual([1, 2, 3, 4, 5]);
});

test('the claim command exits 1 without a review, and writes none', async () => {
  captured([{}]);
  const { status, stdout } = await pruefstand(['claim', 'capture']);
  expect([status, stdout.match(/^holds/gm).length, existsSync(workFolder('devlog'))]).toEqual([
    1,
    4,
    false,
  ]);
  expect(stdout).toContain('there is no devlog/_release/score-claim-review.md');
});

import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { demonstratedSteps } from '../../../src/eval-adapters/demonstrations.ts';
import * as adapters from '../../../src/eval-adapters/index.ts';
import { splitFiles } from '../../../src/eval-adapters/read-files.ts';
import { LIMITS, splitRows, splitText } from '../../../src/eval-adapters/split-rows.ts';
import { pruefstand, workFolder } from '../support/processes.ts';

const {
  dryRunMind2Web,
  dryRunVisualWebArena,
  dryRunWebArena,
  dryRunWebVoyager,
  parseWebVoyagerJsonl,
  rowToDescriptor,
} = adapters;

const ROWS = [0, 1, 2].map((at) => ({
  web_name: 'Café',
  id: `Café--${at}`,
  ques: 'Find "{x}" \\ ]',
  web: 'https://cafe.example/',
  'Final answer': 'key',
}));
const lines = (...rows) => rows.map((row) => JSON.stringify(row)).join('\n');

function errorOf(act) {
  try {
    return { returned: act() };
  } catch ({ code, message }) {
    return { code, message };
  }
}

test('a WebVoyager row gives exactly the six fields, and its raw row keeps all', () => {
  expect(parseWebVoyagerJsonl(lines(...ROWS))).toEqual(ROWS);
  expect(rowToDescriptor(ROWS[0])).toStrictEqual({
    adapter: 'webvoyager',
    schemaVersion: adapters.EVAL_ADAPTER_VERSION,
    taskId: 'Café--0',
    url: 'https://cafe.example/',
    instruction: ROWS[0].ques,
    scoreClaim: null,
  });
});

test('only a positive number limits a dry run, and rows beyond it are only counted', () => {
  const text = lines(ROWS[0], ROWS[1], { id: 'no more' });
  expect(dryRunWebVoyager(text, { limit: 2.9 })).toMatchObject({
    total: 3,
    materialised: 2,
    scoreClaim: null,
  });
  for (const limit of [0, -1, NaN, '1'])
    expect(dryRunWebVoyager(lines(...ROWS), { limit }).materialised).toBe(3);
});

test('no row is dropped silently: the error has a code, the line and the field', () => {
  for (const [row, code, message] of [
    [
      '{"id": "a", broken}',
      'eval.malformed',
      'line 3: malformed, or no JSON object: {"id": "a", broken}',
    ],
    ['{"id": "cut', 'eval.malformed', 'line 3: malformed'],
    ['not json', 'eval.malformed', 'line 3: malformed'],
    ['[1]', 'eval.malformed', 'line 3: malformed'],
    ['{"ques": "q", "web": "w"}', 'eval.incomplete', 'line 3: a row is missing id'],
    ['{"id": "a", "ques": "q"}', 'eval.incomplete', 'line 3: the row a is missing url'],
    ['{"id": 0, "ques": 7, "web": "w"}', 'eval.incomplete', 'the row 0 is missing instruction'],
    [`{"id": ${'['.repeat(70)}`, 'eval.limit', 'nested 64 deep'],
  ]) {
    const text = `${lines(ROWS[0])}\n\n${row}\n${lines(ROWS[1])}`;
    expect(errorOf(() => dryRunWebVoyager(text))).toEqual({
      code,
      message: expect.stringContaining(message),
    });
  }
  expect(errorOf(() => dryRunWebVoyager(JSON.stringify(ROWS).slice(0, -1)))).toMatchObject({
    code: 'eval.malformed',
  });
  expect(dryRunWebVoyager(lines(ROWS[0], ROWS[0]))).toMatchObject({
    materialised: 2,
    repeatedIds: ['Café--0'],
  });
});

test('files load the same however they were saved', () => {
  const crlf = `\r\n${lines(...ROWS).replaceAll('\n', '\r\n\r\n')}\r\n`;
  const wide = () => Buffer.from(`\ufeff${crlf}`, 'utf16le');
  for (const content of [`\ufeff${crlf}`, wide(), wide().swap16(), JSON.stringify(ROWS, null, 2)]) {
    writeFileSync(workFolder('tasks'), content);
    expect([...splitFiles([workFolder('tasks')])].map(({ value }) => value)).toEqual(ROWS);
  }
  writeFileSync(workFolder('tasks'), '');
  expect(() => [...splitFiles([workFolder('tasks')])]).toThrow('tasks holds no row');
  writeFileSync(workFolder('tasks'), Buffer.from(lines(...ROWS), 'latin1'));
  expect(() => [...splitFiles([workFolder('tasks')])]).toThrow(
    'tasks cannot be read: save it as UTF-8',
  );
});

test('rows come out whole wherever the stream is cut', () => {
  const rows = fc.array(
    fc.dictionary(fc.string(), fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' })),
    {
      maxLength: 4,
    },
  );
  fc.assert(
    fc.property(rows, fc.boolean(), fc.integer({ min: 1, max: 9 }), (values, asArray, size) => {
      const text = asArray ? JSON.stringify(values, null, 1) : lines(...values);
      const found = [...splitRows(text.match(new RegExp(`.{1,${size}}`, 'gs')) ?? [])];
      expect(JSON.stringify(found.map(({ value }) => value))).toBe(JSON.stringify(values));
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('a row is what JSON.parse gives, and has the line on which it begins', () => {
  const row =
    '{"__proto__":{"id":1},\n"a":["\ufeff€😀\ud800","\\ufeff\\ud83d\\ude00\\udc00\\ud800",-1e3]}';
  for (const text of [`\n${row}\r\n\n\ufeff${row}`, `[\n${row},\n\n\u00a0${row}]`]) {
    for (const chunks of [[text], text.split('')]) {
      expect(
        [...splitRows(chunks)].map(({ value, line }) => [line, Object.entries(value)]),
      ).toEqual([2, 5].map((line) => [line, Object.entries(JSON.parse(row))]));
    }
  }
});

test('an endless row, or endless rows, stop at a limit', () => {
  function* endless(start, piece) {
    yield start;
    for (;;) yield piece;
  }
  const drain = (chunks) =>
    errorOf(() => {
      for (const rows = splitRows(chunks); !rows.next().done;);
    });
  expect([
    drain(endless('\n{"a":"', 'x'.repeat(60_000))),
    drain(endless('', '{}\n'.repeat(999))),
  ]).toEqual([
    { code: 'eval.limit', message: `line 2: a row may have ${LIMITS.rowCharacters} characters` },
    { code: 'eval.limit', message: 'line 1000001: a file may have 1000000 rows' },
  ]);
  expect(drain(endless('"', 'x')).code).toBe('eval.malformed');
  expect([...splitText(`[{"a":${'['.repeat(63)}${']'.repeat(63)}}]`)]).toHaveLength(1);
});

test('WebArena rows get their sites, tabs and sign-in, and none of their checks', () => {
  const row = {
    task_id: 0,
    sites: ['shopping_admin'],
    intent: 'Compare with __MAP__',
    start_url: '__SHOPPING_ADMIN__/orders |AND| __MAP__',
    storage_state: './.auth/admin.json',
    eval: { program_html: [{ locator: 'func:secret()' }] },
  };
  const { descriptors } = dryRunWebArena(lines(row), {
    sites: { __SHOPPING_ADMIN__: 'http://a.example/$&/', map: 'http://m.example' },
  });
  expect(descriptors).toMatchObject([
    {
      taskId: '0',
      url: 'http://a.example/$&/orders',
      furtherTabs: ['http://m.example'],
      instruction: 'Compare with http://m.example',
      sites: ['shopping_admin', 'map'],
      storageState: './.auth/admin.json',
    },
  ]);
  expect(JSON.stringify(descriptors)).not.toContain('secret');

  const visual = lines({ ...row, image: 'a.png', viewport_size: { width: 430 } });
  expect(
    dryRunVisualWebArena(visual, { file: 'data/test_reddit.raw.json' }).descriptors,
  ).toMatchObject([
    {
      taskId: 'reddit-0',
      upstreamId: '0',
      url: '__SHOPPING_ADMIN__/orders',
      images: ['a.png'],
      viewport: { width: 430, height: 2048 },
    },
  ]);
});

test("a Mind2Web label needs a map, and a demonstration's steps stay out of its descriptor", () => {
  const row = {
    annotation_id: 'a',
    website: 'air',
    confirmed_task: 'Fly',
    action_reprs: ['[textbox]  A -> B -> TYPE: 5:30', '[svg]   -> ENTER'],
  };
  expect(dryRunMind2Web(lines(row)).descriptors).toMatchObject([{ url: null, sites: ['air'] }]);
  const [descriptor] = dryRunMind2Web(lines(row), {
    sites: { air: 'http://air.example' },
  }).descriptors;
  expect([descriptor.url, JSON.stringify(descriptor).includes('5:30')]).toEqual([
    'http://air.example',
    false,
  ]);
  expect(demonstratedSteps(row).map(({ action }) => action)).toEqual([
    { type: 'fill', target: '[textbox] A -> B', value: '5:30' },
    { type: 'press', target: '[svg]', value: 'Enter' },
  ]);
});

test('the command prints what the function gives, and names the file of a bad row', async () => {
  writeFileSync(workFolder('good.jsonl'), lines(...ROWS));
  writeFileSync(workFolder('bad.jsonl'), '\n{"id": "a"}');
  const { stdout } = await pruefstand([
    'adapter',
    'dry-run',
    'webvoyager',
    'good.jsonl',
    '--limit',
    '2',
    '--json',
  ]);
  expect(JSON.parse(stdout)).toEqual(dryRunWebVoyager(lines(...ROWS), { limit: 2 }));
  expect(
    await pruefstand(['adapter', 'dry-run', 'webvoyager', 'good.jsonl', 'bad.jsonl', '--json']),
  ).toMatchObject({
    status: 2,
    stdout: '',
    output: expect.stringContaining('bad.jsonl, line 2: the row a is missing url'),
  });
});

test('a mistake in an indented file is named by its own line, with the cause', () => {
  const rows = JSON.stringify([{ id: 'a', more: Array(9).fill(0), score: 7, last: [] }], null, 2);
  expect(rows.split('\n')[14]).toContain('"score": 7');
  for (const [written, line, cause] of [
    ['NaN,', 15, 'Unexpected "N"'],
    ["'seven',", 15, `Unexpected "'"`],
    [',', 15, "Unexpected token ','"],
    ['7', 16, "Expected ',' or '}'"],
  ]) {
    const { message } = errorOf(() => dryRunWebVoyager(rows.replace('7,', written)));
    expect(message).toMatch(new RegExp(`^line ${line}: malformed`));
    expect(message).toContain(`(${cause}`);
  }
});

import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import * as adapters from '../../../src/eval-adapters/index.ts';
import { splitText } from '../../../src/eval-adapters/split-rows.ts';
import { defineTask } from '../../../src/task/index.ts';
import { instantiate } from '../../../src/task/instantiate.ts';
import { damaged, floods, fuzz } from '../support/fuzz.ts';
import { taskInstance } from '../support/play.ts';

const PIECES = [...'{}[]",:\\\n 1', 'null', '[]', '{}', '__SHOP__', '|AND|', '"__proto__":1,'];
const ARENA = { task_id: 1, intent: 'Buy', start_url: '__SHOPPING__/a', sites: ['shopping'] };
const FILES = [
  [
    adapters.dryRunWebVoyager,
    { id: 'a--0', web_name: 'A', ques: 'Find', web: 'https://a.example' },
  ],
  [adapters.dryRunWebArena, { ...ARENA, start_urls: ['__GITLAB__'], storage_state: 'a.json' }],
  [adapters.dryRunVisualWebArena, { ...ARENA, image: ['a.png'], viewport_size: { width: 9 } }],
  [
    adapters.dryRunMind2Web,
    { task_id: 'a', confirmed_task: 'Find', website: 'https://a.example', reference_length: 2 },
  ],
];

function loadsOrExplains(dryRun, text) {
  let result;
  try {
    result = dryRun(text);
  } catch (error) {
    expect(error).toBeInstanceOf(adapters.AdapterError);
    return;
  }
  expect([result.materialised, result.scoreClaim]).toEqual([result.total, null]);
}

for (const [dryRun, row] of FILES) {
  test(`${dryRun.name} loads a damaged file whole, or says what is wrong`, () => {
    const samples = [JSON.stringify(row), JSON.stringify([row], null, 1)];
    expect(samples.map((text) => dryRun(text).total)).toEqual([1, 1]);
    const anyValue = fc
      .tuple(fc.constantFrom(...Object.keys(row)), fc.jsonValue())
      .map(([field, value]) => JSON.stringify({ ...row, [field]: value }));
    fuzz(fc.oneof(damaged(samples, PIECES), anyValue), (text) => loadsOrExplains(dryRun, text));
    for (const field of Object.keys(row)) {
      for (const flood of floods([' ', '_', 'A', '__A'], 300_000))
        loadsOrExplains(dryRun, JSON.stringify({ ...row, [field]: flood }));
    }
  });
}

test('the splitter takes an array exactly when JSON.parse does', () => {
  const orNothing = (read) => {
    try {
      return JSON.stringify(read());
    } catch {
      return undefined;
    }
  };
  const arrays = damaged(['[{"a":"]}\\\\"},\n{"b":[1,{"c":"\\""}]}]'], PIECES);
  fuzz(arrays, (text) => {
    // We also take other white space between rows, and rows must be objects.
    fc.pre(text.startsWith('[') && !/[^\S \n]/.test(text));
    const expected = orNothing(() => {
      const rows = JSON.parse(text);
      return rows.every((row) => row?.constructor === Object) ? rows : undefined;
    });
    expect(orNothing(() => [...splitText(text)].map(({ value }) => value))).toBe(expected);
  });
});

test('a task of our own kind with any part replaced loads, or is refused by name', async () => {
  const { definition, id, file } = await taskInstance('ablation/forms/contact');
  const junk = fc.anything({ withBigInt: true, withNullPrototype: true, withMap: true });
  const part = fc.constantFrom(...Object.keys(definition), 'start', 'fault', 'twinOf');
  fuzz(fc.tuple(part, junk, fc.boolean()), ([name, value, isMade]) => {
    let task;
    try {
      const changed = defineTask({ ...definition, [name]: isMade ? () => value : value });
      task = instantiate({ id, file, definition: changed }, 0);
    } catch (error) {
      expect(error.code, error.stack).toBe('BAD_TASK');
      return;
    }
    expect([typeof task.goal, task.checks.length > 0]).toEqual(['string', true]);
  });
});

import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { readRun } from '../../../src/results/collect.ts';
import { writeWhole } from '../../../src/util/write-file.ts';
import { jsonPieces, parsePieces } from '../../../src/results/large-json.ts';
import { workFolder } from '../support/processes.ts';
import { runOf, trialsFrom } from '../support/runs.ts';

const tricky = fc.string({
  unit: fc.constantFrom(...'"\\{}[],\n€0\ufeff😀', '\ud800', '\udc00x', '__proto__'),
});
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 5 },
    fc.oneof(tricky, fc.integer(), fc.constant(null)),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(tricky, tie('value'), { maxKeys: 3 }),
  ),
}));

test('JSON written in pieces is the text that JSON.stringify gives', () => {
  fc.assert(
    fc.property(fc.dictionary(tricky, value, { minKeys: 1 }), (fields) => {
      const whole = { absent: undefined, ...fields };
      expect([...jsonPieces(whole)].join('')).toBe(`${JSON.stringify(whole, null, 2)}\n`);
    }),
  );
});

test('JSON read in pieces is what JSON.parse gives, wherever it is cut', () => {
  fc.assert(
    fc.property(value, fc.nat(2), fc.integer({ min: 1, max: 9 }), (field, indent, size) => {
      const text = JSON.stringify({ one: field, list: [field, field] }, null, indent);
      const pieces = text.match(new RegExp(`.{1,${size}}`, 'gs'));
      expect(JSON.stringify(parsePieces(pieces))).toBe(JSON.stringify(JSON.parse(text)));
      expect(() => parsePieces([...pieces, ' {}'])).toThrow();
      expect(() => parsePieces(pieces.slice(0, -1))).toThrow(SyntaxError);
    }),
  );
});

test('a U+FEFF stays in its string, and __proto__ is a key like any other', () => {
  const text = '{"__proto__":{"a":["\ufeffa\ufeff","\\ufeffb","\\ud800\ufeff"]}}';
  expect(Object.entries(parsePieces([text]))).toEqual(Object.entries(JSON.parse(text)));
});

test('a large results.json opens whole in any encoding, and a damaged one is named', () => {
  const run = runOf(trialsFrom('+-'.repeat(50), { goal: '€'.repeat(90_000) }));
  const [file, text] = [workFolder('results.json'), JSON.stringify(run)];
  writeWhole(file, jsonPieces(run));
  expect(JSON.stringify(readRun(file)) === text).toBe(true);
  writeFileSync(file, `\ufeff${text}`, 'utf16le');
  expect(JSON.stringify(readRun(file)) === text).toBe(true);
  writeFileSync(file, text.slice(0, -5000));
  expect(() => readRun(file)).toThrow(`${file} cannot be read`);
  writeFileSync(file, text.replace('"failed"', '"lost"'));
  expect(() => readRun(file)).toThrow('/trials/1/outcome');
});

import { expect, test } from '@playwright/test';
import fc from 'fast-check';
import { firstJsonObject } from '../../../src/agent/model/reply.ts';
import { parseReport } from '../../../src/agent/read-report.ts';
import { LastLine } from '../../../src/drivers/process/output.ts';
import { asOneLine } from '../../../src/util/plain-text.ts';
import { trialSchema } from '../../../src/results/format.ts';
import { redactor } from '../../../src/util/secrets.ts';
import { damaged, floods, fuzz } from '../support/fuzz.ts';

const PIECES = [...'{}[]",:\\\n\r-.0', 'null', '1e999', '"__proto__":1,', '\\ud800', '</think>'];
const REPORT = '{"status":"done","message":"ä } \\" b","usage":{"inputTokens":12,"costUsd":0.5}}';

/** The output arrives three bytes at a time. */
function reportIn(output) {
  const [bytes, line] = [Buffer.from(output), new LastLine()];
  for (let at = 0; at < bytes.length; at += 3) line.add(bytes.subarray(at, at + 3));
  return parseReport(String(line));
}

test('whatever is taken for a report can be stored, and opens again', () => {
  const { report, usage } = trialSchema.shape;
  const anyParts = fc
    .record({
      status: fc.constant('done'),
      message: fc.jsonValue(),
      usage: fc.dictionary(fc.constantFrom('inputTokens', 'costUsd', 'other'), fc.jsonValue()),
    })
    .map((parts) => JSON.stringify(parts));
  fuzz(fc.oneof(damaged([REPORT, `log\r\n${REPORT}\r\n`], PIECES), anyParts), (output) => {
    const read = reportIn(output);
    if (read === undefined) return;
    const stored = JSON.parse(JSON.stringify(read));
    expect([report.safeParse(stored).error, usage.safeParse(stored.usage).error]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

test('a report is found after any output, and only on the last line', () => {
  fuzz(fc.string({ unit: 'binary' }), (noise) => {
    expect(reportIn(`${noise}\n${REPORT}\n`)).toEqual(JSON.parse(REPORT));
    expect(reportIn(`${REPORT}\nx${noise}x`)).toBeUndefined();
  });
});

test("a model's object is found whole in any prose, and a damaged one gives an object or nothing", () => {
  const prose = fc.string({ unit: 'binary' }).filter((text) => !text.includes('{'));
  const object = fc.dictionary(fc.string(), fc.jsonValue(), { minKeys: 1 });
  fuzz(fc.tuple(prose, object, fc.string()), ([before, value, after]) => {
    const text = JSON.stringify(value);
    expect(JSON.stringify(firstJsonObject(before + text + after))).toBe(text);
  });
  fuzz(damaged([REPORT], PIECES), (reply) => {
    expect(['object', 'undefined']).toContain(typeof firstJsonObject(reply));
  });
});

test('the longest output is read to its end', () => {
  const redact = redactor({});
  for (const flood of floods([' ', 'a', '{', '{ ', '\\"', '"', '://a:', '['])) {
    expect([parseReport(flood), firstJsonObject(flood)]).toEqual([undefined, undefined]);
    expect(asOneLine(redact(flood)).length).toBe(flood.length);
  }
});

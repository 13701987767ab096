import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { renderTerminal } from '../../../reporters/terminal.ts';
import { compareWithBaseline, updatedBaseline } from '../../../src/results/baseline.ts';
import { readFormat } from '../../../src/results/read-file.ts';
import { renderMarkdown, runOf, trial } from '../support/runs.ts';

const totals = ({ summary }) => summary.filter(({ category }) => category === null);

test('one pass and nine errors is incomplete: between 10% and 100%, with no rate', () => {
  const run = runOf([...Array(10).keys()].map((n) => trial(`s/c/t${n}`, n ? 'error' : 'passed')));
  expect(run.complete).toBe(false);
  expect(totals(run)).toMatchObject([
    { passed: 1, total: 10, bounds: [0.1, 1], wilson: null, exact: null },
  ]);
  for (const report of [renderTerminal(run), renderMarkdown(run)]) {
    expect(report).toContain('10.0–100');
    expect(report).not.toContain('Wilson');
  }
});

test('crashes, timeouts and violations count against the agent', () => {
  const run = runOf(
    ['passed', 'failed', 'violation', 'crashed', 'timeout'].map((outcome) =>
      trial(`s/c/${outcome}`, outcome),
    ),
  );
  expect(run.complete).toBe(true);
  expect(totals(run)).toMatchObject([{ passed: 1, total: 5 }]);
});

test('suites, projects and faults are never pooled', () => {
  const run = runOf([
    trial('a/c/t', 'passed'),
    trial('b/c/t', 'passed'),
    trial('a/c/t', 'passed', { project: 'recovery-off' }),
    trial('a/c/t', 'passed', { fault: 'none' }),
  ]);
  expect(totals(run).map(({ total }) => total)).toEqual([1, 1, 1, 1]);
});

test('with several trials a task, the clustered interval takes the place of the others', () => {
  const run = runOf([
    trial('s/c/a', 'passed'),
    trial('s/c/a', 'failed', { seed: 1 }),
    trial('s/c/b', 'passed'),
  ]);
  expect(totals(run)).toMatchObject([{ wilson: null, exact: null, clustered: { mean: 0.75 } }]);
});

test('text from agents and pages stays text', () => {
  const failure = '```\n# Injected\n\u001b[2J\r::error::x';
  const run = runOf([trial('s/c/t', 'failed', { failure })], '<b>x</b> | [y](z)\n# h');
  const markdown = renderMarkdown(run);
  expect(markdown).toContain('````text\n```\n# Injected\n\\u001b[2J\\u000d::error::x\n````');
  expect(markdown).toContain('\\<b\\>x\\</b\\> \\| \\[y\\](z) \\# h');
  expect(renderTerminal(run)).toContain('│ \\u001b[2J\\u000d::error::x');
});

test('a baseline excuses the same outcome of the same trial, and nothing else', () => {
  const baseline = updatedBaseline(runOf([trial('s/c/a', 'failed'), trial('s/c/b', 'failed')]));
  const unexpected = (...trials) => compareWithBaseline(runOf(trials), baseline).unexpected.length;
  expect(unexpected(trial('s/c/a', 'failed'), trial('s/c/a', 'failed', { repeat: 1 }))).toBe(0);
  expect(unexpected(trial('s/c/a', 'violation'))).toBe(1);
  expect(
    unexpected(
      trial('s/c/a', 'failed', { seed: 1 }),
      trial('s/c/a', 'failed', { project: 'recovery-off' }),
    ),
  ).toBe(2);

  const updated = updatedBaseline(
    runOf([trial('s/c/a', 'passed'), trial('s/c/d', 'timeout')]),
    baseline,
  );
  expect(updated.failures.map(({ task }) => task)).toEqual(['s/c/b', 's/c/d']);
});

test('stored files open as people save them, and a bad one is named', () => {
  const file = test.info().outputPath('baseline.json');
  const read = (content) => (writeFileSync(file, content), readFormat('baseline', file));
  const baseline = updatedBaseline(runOf([trial('s/c/a', 'failed')]));
  const text = JSON.stringify(baseline, null, 2);

  const marked = `\ufeff${text.replaceAll('\n', '\r\n')}`;
  for (const content of [
    marked,
    Buffer.from(marked, 'utf16le'),
    Buffer.from(marked, 'utf16le').swap16(),
  ]) {
    expect(read(content)).toEqual(baseline);
  }
  expect(() => read(text.slice(0, 40))).toThrow(`${file} cannot be read`);
  expect(() => read(text.replace('baseline/1', 'baseline/2'))).toThrow('Update pruefstand');
  expect(() => read(text.replace('"failed"', '"error"'))).toThrow('/failures/0/outcome');
  expect(() => read(text.replace('s/c/a', '../../x'))).toThrow('/failures/0/task');
});

import path from 'node:path';
import { expect, test } from '@playwright/test';
import { adapterFor } from '../../../src/eval-adapters/benchmarks/all.ts';
import { demonstratedSteps } from '../../../src/eval-adapters/demonstrations.ts';
import { dryRunSchema } from '../../../src/eval-adapters/descriptor.ts';
import { dryRunRows } from '../../../src/eval-adapters/dry-run.ts';
import { readImage } from '../../../src/eval-adapters/images.ts';
import { splitFiles } from '../../../src/eval-adapters/read-files.ts';

const DATA = process.env.REFERENCE_DATA ?? '';
test.skip(!DATA, "REFERENCE_DATA names no folder with the benchmarks' own files");

const FILES = {
  webvoyager: ['webvoyager/WebVoyager_data.jsonl'],
  webarena: ['webarena/test.raw.json'],
  'webarena-verified': ['webarena-verified/webarena-verified.json'],
  visualwebarena: ['classifieds', 'reddit', 'shopping'].map(
    (site) => `visualwebarena/test_${site}.raw.json`,
  ),
  mind2web: ['mind2web/train_tasks_no_html.json'],
  'online-mind2web': ['online-mind2web/Online_Mind2Web.2026-03.json'],
};

const rowsOf = (name) => splitFiles(FILES[name].map((file) => path.join(DATA, file)));
const descriptorsOf = (name) =>
  dryRunSchema.parse(dryRunRows(adapterFor(name), rowsOf(name))).descriptors;
const having = (descriptors, field) =>
  descriptors.filter((descriptor) => field in descriptor).length;

test('every real row loads, under an id of its own', () => {
  const counts = Object.keys(FILES).map(
    (name) => new Set(descriptorsOf(name).map(({ taskId }) => taskId)).size,
  );
  expect(counts).toEqual([643, 812, 812, 910, 1009, 300]);
});

test('tabs, sign-in states and images are all found', () => {
  const [arena, verified, visual] = ['webarena', 'webarena-verified', 'visualwebarena'].map(
    descriptorsOf,
  );
  expect([arena, verified, visual].map((all) => having(all, 'furtherTabs'))).toEqual([5, 53, 62]);
  expect([having(arena, 'storageState'), having(visual, 'images')]).toEqual([684, 321]);
  const types = visual
    .filter(({ taskId }) => ['reddit-20', 'shopping-319'].includes(taskId))
    .flatMap(({ images }) =>
      images.map((image) => readImage(path.join(DATA, 'visualwebarena'), image).mediaType),
    );
  expect(types).toEqual(['image/jpeg', 'image/webp', 'image/jpeg']);
});

test('every demonstrated step converts', () => {
  const counts = {};
  for (const { value } of rowsOf('mind2web'))
    for (const { action } of demonstratedSteps(value))
      counts[action.type] = (counts[action.type] ?? 0) + 1;
  expect(counts).toEqual({ click: 6337, fill: 936, select: 326, hover: 164, press: 12 });
});

// `synthesise.ts FOLDER SIZE SHAPE` writes the shards of one run and the results of a second, and
// prints how many trials each run has.
import { randomBytes } from 'node:crypto';
import { linkSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { INJECTABLE_FAULTS } from '../../../fixtures-server/faults/inject.ts';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import { taskSetHashOf } from '../../../src/results/differences.ts';
import { FILES, trialFolder } from '../../../src/results/folder.ts';
import { writeJson } from '../../../src/util/write-file.ts';
import { PROJECTS, type RunPlan, type Selection } from '../../../src/results/format.ts';
import { summarise } from '../../../src/results/summarise.ts';
import { trialsOf } from '../../../src/results/trials.ts';
import { resolveOptions } from '../../../src/run/options.ts';
import { describeSuites } from '../../../src/run/plan.ts';
import { findTasks, selectTasks } from '../../../src/task/catalog.ts';
import { BUILT_IN_TASKS } from '../../../src/task/suites.ts';
import { madeUpRecord, madeUpTrial, textsOf, TRAJECTORY, type Texts } from './made-up.ts';

const SHARDS = 8;
const [folder = '', size, shape] = process.argv.slice(2);
if (shape !== 'seeds' && shape !== 'repeats' && shape !== 'faults')
  throw new Error('The shape must be seeds, repeats or faults.');

/** Noise, which takes the 60 kB of a real screenshot. */
function screenshot(): Buffer {
  const number = (value: number): Buffer => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunk = (type: string, ...parts: Buffer[]): Buffer => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return Buffer.concat([number(body.length - type.length), body, number(crc32(body))]);
  };
  const lines = Array.from({ length: 180 }, () => randomBytes(321).fill(0, 0, 1));
  return Buffer.concat([
    Buffer.from('89504e470d0a1a0a', 'hex'),
    chunk('IHDR', number(320), number(180), Buffer.of(8, 0, 0, 0, 0)),
    chunk('IDAT', deflateSync(Buffer.concat(lines))),
    chunk('IEND'),
  ]);
}

const entries = selectTasks(findTasks(BUILT_IN_TASKS), {}).filter(
  (_, at) => shape !== 'repeats' || at % 30 === 0,
);
const faults = shape === 'faults' ? [null, ...INJECTABLE_FAULTS.keys()] : [null];
const times = Math.ceil(Number(size) / (entries.length * PROJECTS.length * faults.length));
const selection: Selection = {
  tasks: entries.map(({ id }) => id),
  projects: [...PROJECTS],
  seeds: shape === 'repeats' ? [0] : [...Array(times).keys()],
  faults,
  repeat: shape === 'repeats' ? times : 1,
  timeout: 120,
};
const texts = new Map<string, Texts[]>();
for (const entry of entries) texts.set(entry.id, await textsOf(entry));

const keys = trialsOf(selection);
const suites = describeSuites({ options: resolveOptions(), root: PACKAGE_ROOT }, selection.tasks);
const plan: RunPlan = {
  format: 'pruefstand-plan/1',
  id: 'after',
  startedAt: '2027-01-01T00:00:00.000Z',
  provenance: {
    agent: { name: 'made-up', version: '1', kind: 'module', recoverySwitch: true },
    model: null,
    environment: {},
    taskSetHash: taskSetHashOf(suites),
  },
  suites,
  shard: null,
  filtersKnown: true,
  selection,
  trials: keys,
};

for (let current = 1; current <= SHARDS; current += 1) {
  const run = path.join(folder, 'shards', String(current));
  const trials = keys.filter((_, at) => Math.floor((at * SHARDS) / keys.length) + 1 === current);
  const shard = { current, total: SHARDS };
  writeJson(path.join(run, FILES.plan), { ...plan, id: `before-${current}`, shard, trials });
  const picture = path.join(folder, `${current}.png`);
  writeFileSync(picture, screenshot());
  for (const key of trials) {
    const trial = madeUpTrial(key, texts.get(key.task) ?? [], 'before');
    const place = trialFolder(run, key);
    const files = {
      [FILES.trial]: JSON.stringify({ format: 'pruefstand-trial/1', trial }, null, 2),
      [FILES.trajectory]: JSON.stringify(TRAJECTORY, null, 2),
      [FILES.record]: madeUpRecord(trial)
        .map((entry) => JSON.stringify(entry))
        .join('\n'),
    };
    mkdirSync(place, { recursive: true });
    for (const [name, text] of Object.entries(files))
      writeFileSync(path.join(place, name), `${text}\n`);
    if (trial.outcome !== 'passed') linkSync(picture, path.join(place, FILES.screenshot));
  }
}

const after = keys.map((key) => madeUpTrial(key, texts.get(key.task) ?? [], 'after'));
writeJson(path.join(folder, 'after.json'), summarise(plan, after));
console.log(keys.length);

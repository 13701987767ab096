import { copyFileSync, existsSync, mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { parse } from 'yaml';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import { playwrightCli } from '../../../src/playwright/workarounds/package-files.ts';
import { project } from '../support/agents.ts';
import {
  playwrightTest,
  pruefstand,
  readJson,
  start,
  totalsOf,
  workFolder,
} from '../support/processes.ts';
import { QUICK_RUN, quickSuite } from '../support/quick-suite.ts';

/** All but what the clock decides. */
const resultsOf = ({ complete, trials, summary, provenance }) =>
  JSON.parse(
    JSON.stringify({ complete, trials, summary, provenance }, (key, value) =>
      key === 'durationMs' ? 0 : value,
    ),
  );

test('merged shards and merged blob reports both equal one run', async () => {
  quickSuite('abc');
  const env = { ...QUICK_RUN, ON_b: 'idle' };
  const whole = await pruefstand(['run'], { env });
  for (const shard of [1, 2]) {
    const place = {
      PRUEFSTAND_OUT: `shard-${shard}`,
      PLAYWRIGHT_BLOB_OUTPUT_FILE: workFolder(`blobs/${shard}.zip`),
    };
    const reporter = shard === 1 ? '--add-reporter=blob' : '--reporter=blob';
    await playwrightTest([`--shard=${shard}/2`, reporter], { ...env, ...place });
  }

  async function mergeBlobs(name, blobs) {
    mkdirSync(workFolder(`in-${name}`));
    for (const [at, blob] of blobs.entries())
      copyFileSync(workFolder(`blobs/${blob}.zip`), workFolder(`in-${name}/${at}.zip`));
    const args = [
      playwrightCli(),
      'merge-reports',
      '--reporter',
      'pruefstand/reporter',
      `in-${name}`,
    ];
    return start(process.execPath, args, { env: { PRUEFSTAND_OUT: name } });
  }

  const merged = await mergeBlobs('merged', [2, 1, 2]);
  expect([merged.status, resultsOf(merged.run)], merged.output).toEqual([1, resultsOf(whole.run)]);
  expect(existsSync(workFolder('merged/trials/own/desk/b/recovery-on.seed-0/failure.png'))).toBe(
    true,
  );
  expect(await mergeBlobs('partial', [2])).toMatchObject({
    status: 3,
    output: expect.stringContaining('Missing: shard 1/2'),
    run: { complete: false },
  });

  const folders = await pruefstand(['merge', 'shard-2', 'shard-1', '--out', 'joined'], {
    env: { PRUEFSTAND_OUT: 'joined' },
  });
  expect([folders.status, resultsOf(folders.run)]).toEqual([1, resultsOf(whole.run)]);
});

test("the workflow's own commands give one ablation, also with an empty shard", async () => {
  const { jobs } = parse(
    readFileSync(path.join(PACKAGE_ROOT, '.github/workflows/benchmark.yml'), 'utf8'),
  );
  const gates = Object.fromEntries(
    ['gate:citation', 'gate:eval-adapters-no-score-claims'].map((name) => [
      name,
      `npm --prefix ${PACKAGE_ROOT} run ${name} --`,
    ]),
  );
  project({
    'package.json': JSON.stringify({
      scripts: { ...gates },
    }),
  });
  mkdirSync(workFolder('node_modules/.bin'));
  symlinkSync(
    path.join(PACKAGE_ROOT, 'bin/pruefstand.js'),
    workFolder('node_modules/.bin/pruefstand'),
  );

  async function runJob({ steps }, env) {
    const results = {};
    for (const { name, run } of steps.filter((step) => step.run && step.name !== 'Install'))
      results[name] = await start('bash', ['-e', '-c', run], { env });
    return results;
  }

  const { project: projects, shard: shards } = jobs.trials.strategy.matrix;
  const matrix = projects.flatMap((PROJECT) => shards.map((SHARD) => ({ PROJECT, SHARD })));
  for (const [at, cell] of matrix.entries()) {
    const env = { ...cell, PART: `part-${at}`, PRUEFSTAND_TASK: 'ablation/adversarial/modal' };
    expect(await runJob(jobs.trials, env)).toMatchObject({ 'Run the shard': { status: 0 } });
  }
  expect(await runJob(jobs.merge, { GITHUB_STEP_SUMMARY: workFolder('summary.md') })).toMatchObject(
    {
      'Merge, and decide the result': {
        status: 0,
        output: expect.stringContaining('the baseline lists each one'),
      },
      'Verify the site': { status: 0 },
      // One task is not the whole task set.
      'Gate the published results': {
        status: 1,
        output: expect.stringContaining('does not have each task once'),
      },
      'Gate claims on outside benchmarks': { status: 0 },
      'Write the job summary': { status: 0 },
    },
  );
  expect(totalsOf(readJson(workFolder('results/merged/results.json')))).toEqual([
    'recovery-on 1/1',
    'recovery-off 0/1',
  ]);
  expect(readFileSync(workFolder('summary.md'), 'utf8')).toContain('## Suite ablation');
});

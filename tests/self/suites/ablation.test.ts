import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { readFormat } from '../../../src/results/read-file.ts';
import { pruefstand, totalsOf, workFolder } from '../support/processes.ts';

test('the reference agent passes 36 with recovery and 27 without', async () => {
  const { status, output, run } = await pruefstand(['run', '--suite', 'ablation']);
  expect(totalsOf(run), output).toEqual(['recovery-on 36/36', 'recovery-off 27/36']);
  expect(status).toBe(0);
  expect(readFormat('run', workFolder('out/results.json'))).toMatchObject({
    complete: true,
    scoreClaim: null,
  });

  const [on, off] = ['recovery-on', 'recovery-off'].map((name) =>
    run.trials.filter(({ project }) => project === name),
  );
  for (const [index, without] of off.entries()) {
    const { task, category, attempts, recoveries, faultFired } = on[index];
    if (category === 'adversarial') {
      expect(without, task).toMatchObject({ outcome: 'failed', recoveries: 0, faultFired: true });
      expect(
        without.checks.some(({ passed }) => !passed),
        task,
      ).toBe(true);
      expect([faultFired, recoveries > 0], task).toEqual([true, true]);
    } else {
      expect(without, task).toMatchObject({ outcome: 'passed', attempts, recoveries: 0 });
      expect(recoveries, task).toBe(0);
    }
  }
  expect(on.find(({ task }) => task.endsWith('renamed-under-overlay')).recoveries).toBe(2);

  const trajectories = readdirSync(workFolder('out'), { recursive: true }).filter((file) =>
    file.endsWith('trajectory.json'),
  );
  expect(trajectories).toHaveLength(72);
  expect(
    trajectories.filter((file) =>
      readFileSync(workFolder('out', file), 'utf8').includes('heldBefore'),
    ),
  ).toEqual([]);

  for (const report of [output, readFileSync(workFolder('out/RESULTS.md'), 'utf8')]) {
    const plain = report.replace(/[|\s]+/g, ' ');
    expect(plain).toContain('Total 36/36 90.4–100 90.3–100 27/36 58.9–86.2 57.8–87.9');
    expect(plain).toContain('Adversarial 9/9 70.1–100 66.4–100 0/9 0–29.9 0–33.6');
    for (const words of [
      'local fixtures only',
      "no model's score",
      'generalise to',
      'Clopper-Pearson',
    ]) {
      expect(plain).toContain(words);
    }
    expect(plain.match(/Reproduce: /g)).toHaveLength(9);
  }
});

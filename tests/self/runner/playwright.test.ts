import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import {
  outcomesOf,
  playwrightTest,
  pruefstand,
  readJson,
  workFolder,
} from '../support/processes.ts';
import { QUICK_RUN, quickSuite } from '../support/quick-suite.ts';

const SIGN_IN = 'ablation/forms/sign-in';
const FAULTED = 'ablation/adversarial/renamed-button';

test('the config has the two projects, and tests carry their tags', async () => {
  const { status, output } = await playwrightTest(['--list', '--grep', 'forms/sign-in']);
  expect(status).toBe(0);
  expect(output.trim().split('\n')).toEqual([
    `[recovery-on] ${SIGN_IN} @ablation @forms`,
    `[recovery-off] ${SIGN_IN} @ablation @forms`,
  ]);
  expect(existsSync(workFolder('out'))).toBe(false);
});

test('--grep, --repeat-each, --workers and --trace work as ever @slow', async () => {
  const { status, run } = await playwrightTest([
    '--project=recovery-on',
    '--grep=forms/sign-in',
    '--repeat-each=2',
    '--workers=1',
    '--trace=on',
  ]);
  expect(status).toBe(0);
  expect(run.trials).toMatchObject(
    [0, 1].map((repeat) => ({ task: SIGN_IN, repeat, outcome: 'passed' })),
  );
  expect(run.summary[0]).toMatchObject({ wilson: null, clustered: { mean: 1 } });
  expect(
    readdirSync(workFolder('test-results'), { recursive: true }).filter((file) =>
      file.endsWith('trace.zip'),
    ),
  ).toHaveLength(2);
});

test('a known failure is a red test with steps and evidence, retries change nothing, and the run passes', async () => {
  const { status, output, run } = await playwrightTest(
    ['--project=recovery-off', '--retries=1', '--add-reporter=json'],
    { PRUEFSTAND_TASK: FAULTED, PLAYWRIGHT_JSON_OUTPUT_FILE: workFolder('report.json') },
  );
  expect(status).toBe(0);
  expect(output).toContain('the baseline lists each one');
  expect(outcomesOf(run)).toEqual(['failed']);

  const [first, retry] = readJson(workFolder('report.json')).suites[0].specs[0].tests[0].results;
  expect([first.status, retry.status]).toEqual(['failed', 'failed']);
  expect(retry.steps ?? []).toEqual([]);
  const failedSteps = first.steps.filter(({ error }) => error).map(({ title }) => title);
  expect(failedSteps).toEqual([
    expect.stringMatching(/^click button/),
    expect.stringMatching(/^check: /),
  ]);
  expect(first.steps.filter(({ title }) => title.startsWith('fill ')).length).toBeGreaterThan(1);
  expect(first.error.message).toContain(run.trials[0].failure);
  expect(first.error.message).toMatch(/Expected: .*\n\s+Received: /);
  for (const name of ['record', 'screenshot']) {
    expect(
      statSync(first.attachments.find((attachment) => attachment.name === name).path).size,
    ).toBeGreaterThan(100);
  }

  const command = /Reproduce: npx pruefstand (.*)/.exec(first.error.message)[1];
  const again = await pruefstand(command.split(' '), { env: { PRUEFSTAND_OUT: 'again' } });
  expect(again.run.trials.map(({ failure }) => failure)).toEqual([run.trials[0].failure]);
  expect(again.run.provenance.taskSetHash).toBe(run.provenance.taskSetHash);
});

test('another reporter loses nothing @slow', async () => {
  const { run } = await playwrightTest(['--project=recovery-on', '--reporter=dot'], {
    PRUEFSTAND_TASK: SIGN_IN,
  });
  expect(run).toBeUndefined();
  const rebuilt = await pruefstand(['report', 'out']);
  expect(rebuilt.status).toBe(0);
  expect(outcomesOf(rebuilt.run)).toEqual(['passed']);
});

test('trials that never start make the run incomplete @slow', async () => {
  const { status, run } = await playwrightTest(['--project=recovery-off', '--workers=1', '-x'], {
    PRUEFSTAND_TASK: `${FAULTED},${SIGN_IN}`,
  });
  expect(status).toBe(1);
  expect(run.complete).toBe(false);
  expect(outcomesOf(run).sort()).toEqual(['failed', 'not-run']);
});

test('under the JUnit reporter a failed check is a failure, the XML parses, and the lost baseline is named @slow', async ({
  page,
}) => {
  quickSuite('ab');
  const baseline = { format: 'pruefstand-baseline/1', agent: 'any', failures: [] };
  writeFileSync(workFolder('known.json'), JSON.stringify(baseline));
  const { output } = await playwrightTest(['--reporter=junit,dot'], {
    ...QUICK_RUN,
    PRUEFSTAND_AGENT_COMMAND: `node agent.mjs && printf '%s' '{"status":"done","message":"\\uffff"}'`,
    PRUEFSTAND_BASELINE: 'known.json',
    PLAYWRIGHT_JUNIT_OUTPUT_FILE: workFolder('junit.xml'),
    ON_a: 'wrong',
    ON_b: 'provider',
  });
  const found = await page.evaluate(
    (xml) => {
      const parsed = new DOMParser().parseFromString(xml, 'text/xml');
      return [...parsed.querySelectorAll('parsererror, failure, error')].map(
        ({ tagName }) => tagName,
      );
    },
    readFileSync(workFolder('junit.xml'), 'utf8'),
  );
  expect(found).toEqual(['failure', 'error']);
  expect(output.match(/the baseline does not apply/g)).toHaveLength(1);
});

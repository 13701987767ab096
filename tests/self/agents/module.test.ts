import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { playwrightCli } from '../../../src/playwright/workarounds/package-files.ts';
import { eventsOf, moduleAgent, project, SIGN_IN, SIGNS_IN, trialFile } from '../support/agents.ts';
import {
  outcomesOf,
  playwrightTest,
  pruefstand,
  readJson,
  start,
  workFolder,
} from '../support/processes.ts';

const CLOSES_BROWSER = `const session = await page.context().browser().newBrowserCDPSession();
  await Promise.all([page.waitForEvent('close'), session.send('Browser.close').catch(() => {})]);`;

test('a TypeScript module passes, runs once, and leaves a trajectory and a trace', async () => {
  project({
    'agent.ts': moduleAgent(
      `${SIGNS_IN} const usage: object = { inputTokens: 5 }; return { status: 'done', usage };`,
      "version: '1.2.0', model: 'some-model',",
    ),
  });
  const { status, run, output } = await playwrightTest(['--trace=on', '--add-reporter=json'], {
    PRUEFSTAND_AGENT: 'agent.ts',
    PRUEFSTAND_TASK: SIGN_IN,
    PLAYWRIGHT_JSON_OUTPUT_FILE: workFolder('report.json'),
  });
  expect(status, output).toBe(0);
  expect(run.trials).toMatchObject([
    { outcome: 'passed', attempts: null, report: { status: 'done' }, usage: { inputTokens: 5 } },
  ]);
  expect(run.provenance).toMatchObject({
    agent: { name: 'mine', version: '1.2.0' },
    model: 'some-model',
  });
  expect(readFileSync(workFolder('out/RESULTS.md'), 'utf8')).not.toContain('recovery-');

  const events = eventsOf(SIGN_IN);
  expect(events.map(({ kind, text }) => `${kind} ${text}`)).toEqual(
    expect.arrayContaining([
      'action click link "Sign in"',
      'action enter into input "Password": "•••"',
      'request POST /sign-in → 303',
      expect.stringMatching(/^navigation .*\/console$/),
    ]),
  );
  expect(statSync(trialFile(SIGN_IN, events.at(-1).screenshot)).size).toBeGreaterThan(5000);

  const { attachments } = readJson(workFolder('report.json')).suites[0].specs[0].tests[0]
    .results[0];
  expect(
    attachments.filter(({ contentType }) => contentType === 'image/jpeg').length,
  ).toBeGreaterThan(1);
  const logs = attachments
    .filter(({ name }) => name === 'trace')
    .flatMap(({ path }) => Object.entries(unzipSync(readFileSync(path))))
    .flatMap(([name, content]) => (name.endsWith('.trace') ? [strFromU8(content)] : []));
  expect(logs.join()).toContain('internal:label=\\"Password\\"');
});

test('an agent with a recovery switch runs in both projects, and one without when a project is named @slow', async () => {
  const body = 'return { status: "gave-up", message: String(context.recovery) };';
  project({
    'switch.mjs': moduleAgent(body, 'recoverySwitch: true,'),
    'plain.js': moduleAgent(body),
  });
  const told = ({ run }) => run.trials.map(({ project, report }) => `${project} ${report.message}`);
  expect(told(await pruefstand(['run', '--task', SIGN_IN, '--agent', 'switch.mjs']))).toEqual([
    'recovery-on true',
    'recovery-off false',
  ]);
  const env = { PRUEFSTAND_AGENT: 'plain.js', PRUEFSTAND_TASK: SIGN_IN, PRUEFSTAND_OUT: 'named' };
  expect(told(await playwrightTest(['--project=recovery-off'], env))).toEqual([
    'recovery-off false',
  ]);
});

test('an agent that misbehaves costs its own trial only, with the right outcome @slow', async () => {
  const misdeeds = [
    ['throw new Error("my bug");', 'crashed'],
    ['throw new ProviderError("down");', 'error'],
    ['await new Promise(() => setInterval(() => {}, 1000));', 'timeout'],
    ['for (;;);', 'timeout'],
    [`${CLOSES_BROWSER} await page.title();`, 'crashed'],
    [`${SIGNS_IN} ${CLOSES_BROWSER}`, 'passed'],
    [`setInterval(() => {}, 1000); ${SIGNS_IN}`, 'passed'],
  ];
  const turns = misdeeds.map(([deed], turn) => `if (turn === ${turn}) { ${deed} }`).join('\n');
  project({
    'agent.mjs': moduleAgent(`const fs = await import('node:fs');
      fs.appendFileSync('turns', '.');
      const turn = fs.statSync('turns').size - 1; ${turns}`),
  });
  const args = [
    'run',
    '--task',
    SIGN_IN,
    '--agent',
    'agent.mjs',
    '--workers',
    '1',
    '--timeout',
    '8',
  ];
  const { status, run } = await pruefstand([...args, '--seeds', `1-${misdeeds.length}`]);
  expect(outcomesOf(run)).toEqual(misdeeds.map(([, outcome]) => outcome));
  expect(run.trials[0].failure).toContain('my bug');
  expect(run.trials[0].failure).toContain('--agent agent.mjs --timeout 8');
  expect(status).toBe(3);
});

test('a confirm that the agent accepts late is its own to answer, and no outside name resolves', async () => {
  project({
    'agent.mjs': moduleAgent(`
      page.on('dialog', (dialog) => setTimeout(() => dialog.accept(), 500));
      const accepted = await page.evaluate(() => confirm('Sure?'));
      const reaches = (host) => page.evaluate(
        (url) => fetch(url, { mode: 'no-cors' }).then(() => true, () => false),
        context.startUrl.replace('127.0.0.1', host));
      return { status: 'done', message: [accepted, await reaches('localhost'), await reaches('elsewhere.localhost')].join() };`),
  });
  const { run } = await pruefstand(['run', '--task', SIGN_IN, '--agent', 'agent.mjs']);
  // Without the fence, Chromium would resolve the second name to this machine too.
  expect(run.trials).toMatchObject([{ outcome: 'failed', report: { message: 'true,true,false' } }]);
  expect(run.trials[0].failure).toContain('reported "done", and the record says otherwise');
});

test("a module is told the site's day, and its browser has the config's viewport, video and arguments @slow", async () => {
  project({
    'agent.mjs': moduleAgent(
      `const seen = await page.evaluate('[innerWidth, devicePixelRatio, typeof gc, navigator.userAgent]');
      const tab = await page.context().newPage();
      return { status: 'done', message: JSON.stringify([context.today, page.viewportSize(), tab.viewportSize(), ...seen]) };`,
      "browserArgs: ['--js-flags=--expose-gc'],",
    ),
    'playwright.config.mjs': `import { withBenchmark } from 'pruefstand';
      const use = { viewport: { width: 700, height: 500 }, deviceScaleFactor: 2, video: 'retain-on-failure' };
      export default withBenchmark({ use, reporter: [['json', { outputFile: 'report.json' }]], testIgnore: '**' },
        { agent: './agent.mjs', task: '${SIGN_IN}', browserArg: '--user-agent=my agent --mute-audio' });`,
  });
  // Playwright's encoder is a download. This one keeps the frames as they come.
  const env = { PLAYWRIGHT_BROWSERS_PATH: workFolder('browsers'), PRUEFSTAND_OUT: 'out' };
  const playwright = (...args) => start(process.execPath, [playwrightCli(), ...args], { env });
  const { stdout } = await playwright('install', '--dry-run', 'ffmpeg');
  const folder = /Install location: +(.+)/.exec(stdout)[1];
  mkdirSync(folder, { recursive: true });
  for (const name of ['ffmpeg-linux', 'ffmpeg-mac'])
    writeFileSync(`${folder}/${name}`, '#!/bin/sh\nfor last; do :; done\ncat >"$last"', {
      mode: 0o755,
    });

  const { run, output } = await playwright('test');
  const size = { width: 700, height: 500 };
  expect(JSON.parse(run.trials[0].report.message), output).toEqual([
    '2027-03-15',
    size,
    size,
    700,
    2,
    'function',
    'my agent',
  ]);
  const { attachments } = readJson(workFolder('report.json')).suites[0].specs[0].tests[0]
    .results[0];
  const videos = attachments.filter(({ name }) => name === 'video');
  expect(Math.max(...videos.map(({ path }) => statSync(path).size))).toBeGreaterThan(1000);
});

test('a runner that is killed while it loads the module leaves no temporary file', async () => {
  project({ 'agent.mjs': "process.kill(process.ppid, 'SIGKILL');" });
  const TMPDIR = workFolder('temporary');
  mkdirSync(TMPDIR);
  const { output } = await pruefstand(['run', '--agent', './agent.mjs'], { env: { TMPDIR } });
  expect(output).toContain('was ended by SIGKILL');
  expect(readdirSync(TMPDIR).filter((name) => !/cache|jiti/.test(name))).toEqual([]);
});

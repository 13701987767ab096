import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { CliOutput } from '../../../src/drivers/process/clis/cli-output.ts';
import { endingOf } from '../../../src/drivers/process/ending.ts';
import { runCommand } from '../../../src/drivers/process/run-command.ts';
import { workFolder } from '../support/processes.ts';

/** Lines of the real CLIs, less some fields that are not read, under the names of their parts. */
function captured(cli) {
  const text = readFileSync(new URL(`captured/${cli}.txt`, import.meta.url), 'utf8');
  const parts = text.split(/^# /m).map((part) => part.trim().split('\n'));
  return Object.fromEntries(parts.map(([name, ...lines]) => [name, lines]));
}

function endingAfter(parts, exit = {}) {
  const output = new CliOutput();
  let lastLine = '';
  for (const line of parts.flat()) {
    if (line.startsWith('stderr: ')) output.addErrorLine(line.slice('stderr: '.length));
    else output.addLine((lastLine = line));
  }
  const end = { status: 0, signal: null, timedOut: false, stdout: '', stderr: '', lastLine };
  return endingOf({ ...end, account: output.account, ...exit }, 1000);
}

const FAILED = { status: 1 };
const TIMED_OUT = { status: null, timedOut: true };
const FIVE_REPLIES = { inputTokens: 5000, outputTokens: 350, reasoningTokens: 100 };

for (const [cli, usage] of Object.entries({
  claude: { ...FIVE_REPLIES, reasoningTokens: 0, costUsd: 0.01485 },
  codex: FIVE_REPLIES,
  gemini: FIVE_REPLIES,
  opencode: { inputTokens: 1000, outputTokens: 70, reasoningTokens: 20, costUsd: 0.00297 },
})) {
  const { start, reply, end, retry, outage, tooLong, stopped = [] } = captured(cli);

  test(`${cli}'s output gives its message and its usage, and no notes`, () => {
    expect(endingAfter([start, retry, reply, end])).toEqual({
      how: 'finished',
      report: { message: 'Signed in.', answer: 'Signed in.', usage },
    });
    expect(endingAfter([start, reply], TIMED_OUT).report?.notes).toBeUndefined();
  });

  test(`${cli} is excused for an outage, unless it was over, and not for too long a prompt`, () => {
    const endings = [
      endingAfter([start, reply, outage], FAILED),
      endingAfter([start, retry, stopped], TIMED_OUT),
      endingAfter([start, retry, reply, stopped], TIMED_OUT),
      endingAfter([start, retry, tooLong], FAILED),
    ];
    expect(endings.map(({ how }) => how)).toEqual(['error', 'error', 'timeout', 'crashed']);
  });
}

test('usage that was told before the time ran out is kept', () => {
  const [claude, opencode] = [captured('claude'), captured('opencode')];
  const usageAfter = (parts) => endingAfter(parts, TIMED_OUT).report.usage;
  const two = { inputTokens: 2000, outputTokens: 140 };
  expect(usageAfter([claude.start, claude.reply, claude.reply])).toEqual(two);
  expect(usageAfter([opencode.end, opencode.end])).toMatchObject({ ...two, costUsd: 0.00594 });
});

test("a command's own report comes first, also where it looks like a CLI's line", () => {
  const { start, reply, end, outage } = captured('codex');
  expect(endingAfter([start, reply, end, outage, '{"status":"refused"}'])).toEqual({
    how: 'finished',
    report: { status: 'refused', usage: FIVE_REPLIES },
  });
  const own = '{"type":"result","status":"done","usage":{"inputTokens":1}}';
  expect(endingAfter([captured('gemini').retry, own])).toEqual({
    how: 'finished',
    report: { status: 'done', usage: { inputTokens: 1 } },
  });
});

async function run(files, command, timeoutMs) {
  for (const [name, lines] of Object.entries(files))
    writeFileSync(workFolder(name), `${lines.join('\n')}\n`);
  const options = {
    cwd: workFolder(),
    scratch: workFolder('none'),
    signal: new AbortController().signal,
  };
  const end = await runCommand(command, { goal: '', timeoutMs }, options);
  return { ...end, ending: endingOf(end, timeoutMs) };
}

test('a line counts although it is cut from the output that is kept', async () => {
  const padding = 'yes filler | head -n 50000';
  const { stdout, ending } = await run(
    { step: captured('opencode').end },
    `${padding}; cat step; ${padding}`,
    0,
  );
  expect(stdout).not.toContain('step_finish');
  expect(ending.report.usage.inputTokens).toBe(1000);
});

test('a program may still tell its usage when the time limit has ended its shell', async () => {
  const { start, stopped } = captured('gemini');
  const script = ["trap 'sleep 0.2; cat stopped; exit' TERM", 'cat start', 'sleep 60 & wait'];
  const { ending } = await run({ start, stopped, 'cli.sh': script }, 'sh cli.sh; true', 1000);
  expect(ending).toMatchObject({ how: 'timeout', report: { usage: { inputTokens: 1000 } } });
});

import { expect, test } from '@playwright/test';
import { DEFAULT_TOOL_SETS } from '../../src/mcp/tool-sets.ts';
import { toolsIn } from '../../src/mcp/tools.ts';
import { credentialsIn } from '../examples/sign-in-scripts.ts';
import { eventsOf, SIGN_IN } from '../self/support/agents.ts';
import { outcomesOf, pruefstand, workFolder } from '../self/support/processes.ts';
import { commandFor, PRICES } from './commands.ts';
import { signsIn, standIn } from './stand-in.ts';
import { TOKENS } from './wires.ts';

const CALLS = ['browser_snapshot', 'browser_click', 'browser_fill_form', 'browser_click'];
const REPLIES = CALLS.length + 1;
const COST =
  (REPLIES *
    ((TOKENS.input - TOKENS.cached) * PRICES.input +
      TOKENS.cached * PRICES.cache_read +
      TOKENS.output * PRICES.output)) /
  1e6;

const OPENAI_TOO_LONG = {
  code: 'context_length_exceeded',
  message: 'Your input exceeds the context window of this model.',
};

// `outage` is a status that the CLI does not retry for long.
const CLIS = [
  {
    cli: 'claude',
    usage: { reasoningTokens: 0, costUsd: expect.closeTo(COST, 6) },
    outage: 529,
    tooLong: { message: 'prompt is too long: 250000 tokens > 200000 maximum' },
  },
  {
    cli: 'codex',
    ownTools: [
      'clock.sleep',
      'clock__curr_time',
      'functions.exec',
      'functions.request_user_input_async',
      'functions.send_message_to_user_async',
      'functions.wait',
      'list_mcp_resource_templates',
      'list_mcp_resources',
      'message_user__request_user_input',
      'read_mcp_resource',
    ],
    outage: 429,
    tooLong: OPENAI_TOO_LONG,
  },
  {
    cli: 'gemini',
    outage: 401,
    tooLong: { message: 'The input token count exceeds the maximum number of tokens allowed.' },
  },
  {
    cli: 'opencode',
    usage: { costUsd: expect.closeTo(COST, 6) },
    outage: 401,
    tooLong: OPENAI_TOO_LONG,
  },
];

/** The first trial is solved, and each later one gets a failure. Their credentials tell them apart. */
function thenFails(failures) {
  const trials = new Set();
  return (asked) => {
    const { password } = credentialsIn(asked.texts.find((text) => text.includes('the password')));
    return failures[trials.add(password).size - 2] ?? signsIn(asked);
  };
}

function toolsOffered(requests) {
  const names = requests.flatMap(({ tools, texts }) => [
    ...tools,
    ...texts.flatMap((text) => /^In reach: (.*)/m.exec(text)?.[1].split(',') ?? []),
  ]);
  return [...new Set(names.map((name) => name.replace(/^(mcp_+)?browser_+(?=browser_)/, '')))];
}

// One run for each CLI, since starting it is most of the cost.
for (const { cli, ownTools = [], usage, outage, tooLong } of CLIS) {
  test(`${cli} signs in with the browser alone, and is blamed for too long a prompt but no outage`, async () => {
    const model = await standIn(
      thenFails([
        { status: outage, error: { code: outage, message: 'Not now.' } },
        { status: 400, error: { type: 'invalid_request_error', ...tooLong } },
      ]),
    );
    const command = commandFor(cli, model.url, workFolder('home'));
    const { run, output } = await pruefstand([
      ...['run', '--task', SIGN_IN, '--seeds', '0-2', '--workers', '1'],
      ...['--agent-name', cli, '--agent-command', command],
    ]);

    expect(model.scriptErrors).toEqual([]);
    expect(outcomesOf(run), output).toEqual(['passed', 'error', 'crashed']);
    expect(model.elsewhere).toEqual([]);
    const ours = toolsIn(DEFAULT_TOOL_SETS).map(({ name }) => name);
    expect(toolsOffered(model.requests).sort()).toEqual([...ours, ...ownTools].sort());

    expect(run.trials[0].report.message).toBe('Signed in.');
    expect(run.trials[0].usage).toEqual({
      inputTokens: REPLIES * TOKENS.input,
      outputTokens: REPLIES * TOKENS.output,
      reasoningTokens: REPLIES * TOKENS.reasoning,
      ...usage,
    });
    expect(run.trials.flatMap(({ reportNotes = [] }) => reportNotes)).toEqual([]);
    const steps = eventsOf(SIGN_IN).filter(({ kind }) => kind === 'step');
    expect(steps.map(({ text }) => text.split(':')[0])).toEqual(CALLS);
  });
}

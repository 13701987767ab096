import { existsSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { chooseAgent } from '../../../src/run/choose-agent.ts';
import { resolveOptions } from '../../../src/run/options.ts';
import { project } from '../support/agents.ts';
import { pruefstand, workFolder } from '../support/processes.ts';

test.beforeEach(() =>
  project({
    'agent.ts': 'export const agent = 1;',
    'no-run.js': 'module.exports = { name: "x" };',
    'broken.ts': 'export default {',
    'tasks/mine/forms/bad.ts':
      "import { defineTask } from 'pruefstand'; export default defineTask({});",
  }),
);

for (const [options, message] of [
  [{ agent: 'agnet.ts' }, 'agnet.ts does not exist.\nDid you mean "agent.ts"?'],
  [{ agent: 'agent.ts' }, 'agent.ts: it needs `export default defineAgent'],
  [{ agent: 'no-run.js' }, 'no-run.js: run: must be a function'],
  [{ agent: 'broken.ts' }, 'broken.ts: ParseError'],
  [{ agent: 'model' }, 'needs --model'],
  [{ agentCommand: 'A=1 nodee agent.js' }, '"nodee" was not found.\nDid you mean "node'],
  [{ agentCommand: 'node no-ran.js' }, 'Did you mean "no-run.js"?'],
  [{ agentCommand: './no-run.js' }, 'is not executable'],
  [{ agentCommand: 'echo "open' }, 'cannot read'],
]) {
  test(`it is refused as the user's mistake: ${JSON.stringify(options)} @slow`, () => {
    expect(() => chooseAgent(resolveOptions(options), workFolder())).toThrow(
      expect.objectContaining({
        name: 'PruefstandError',
        message: expect.stringContaining(message),
      }),
    );
  });
}

// One for each place that refuses: the command, the config, the agent's host and the spec.
for (const [args, message] of [
  [['--agent', 'idle', '--agent-command', 'true'], 'not both'],
  [['--tasks-dir', 'tsks'], 'Did you mean "tasks"?'],
  [['--agent', 'model', '--model', 'm'], 'Set OPENAI_BASE_URL'],
  [['--tasks-dir', 'tasks', '--suite', 'mine'], 'bad.ts: site: '],
]) {
  test(`one message and exit 2: ${args.join(' ')} @slow`, async () => {
    const { status, output } = await pruefstand(['run', ...args], {
      env: { OPENAI_BASE_URL: '', OPENAI_API_KEY: '' },
    });
    expect([status, output]).toEqual([2, expect.stringContaining(message)]);
    expect(output).not.toMatch(/^\s+at /m);
    expect(existsSync(workFolder('out'))).toBe(false);
  });
}

test("naming another agent drops the earlier one's options", () => {
  const options = resolveOptions(
    { agentCommand: 'x', agentName: 'old', seeds: 3 },
    { agent: 'idle' },
  );
  expect([options.agent, options.agentCommand, options.agentName, options.seeds]).toEqual([
    'idle',
    undefined,
    undefined,
    [3],
  ]);
});

import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@playwright/test';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import { eventsOf, project, SIGN_IN } from '../support/agents.ts';
import { outcomesOf, pruefstand, readJson, workFolder } from '../support/processes.ts';
import { CANARY } from './canary.ts';

const EXAMPLES = path.join(PACKAGE_ROOT, 'examples/mcp');

const stepsOf = (events) => events.filter(({ kind }) => kind === 'step').map(({ text }) => text);

test('no example has more than 15 lines', () => {
  const lengths = readdirSync(EXAMPLES).map(
    (name) => readFileSync(path.join(EXAMPLES, name), 'utf8').trimEnd().split('\n').length,
  );
  expect(Math.max(...lengths)).toBeLessThanOrEqual(15);
});

test('the example client signs in, and the results name its calls and its tool sets @slow', async () => {
  const command = `node "${path.join(EXAMPLES, 'client.mjs')}"`;
  const { run, output } = await pruefstand(['run', '--task', SIGN_IN, '--agent-command', command]);
  expect(outcomesOf(run), output).toEqual(['passed']);
  expect(stepsOf(eventsOf(SIGN_IN))).toEqual([
    'browser_snapshot',
    'browser_click: click link "Sign in"',
    expect.stringMatching(/^browser_type: fill textbox "Email"/),
    expect.stringMatching(/^browser_type: fill textbox "Password".*; press "Enter"$/),
  ]);
  expect(run.provenance.agent.tools).toEqual(['snapshot', 'vision']);
  expect(readFileSync(workFolder('out/RESULTS.md'), 'utf8')).toContain(
    'tool sets snapshot, vision, and none runs scripts',
  );
});

test('scripts run when asked for, a bad call is stored, and nothing names the task or the seed @slow', async () => {
  project({
    ...CANARY.files,
    'agent.mjs': `import { readFileSync, writeFileSync } from 'node:fs';
      import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
      const input = JSON.parse(readFileSync(0));
      const config = JSON.parse(readFileSync(process.env.PRUEFSTAND_MCP_CONFIG));
      const client = new Client({ name: 'test', version: '1' });
      await client.connect(new StreamableHTTPClientTransport(new URL(config.mcpServers.browser.url)));
      const replies = [
        await client.callTool({ name: 'browser_evaluate', arguments: { function: '() => 6 * 7' } }),
        await client.callTool({ name: 'browser_click', arguments: {} }),
        await client.callTool({ name: 'browser_snapshot' }),
      ];
      const server = [client.getServerVersion(), client.getInstructions(), await client.listTools()];
      writeFileSync('seen.json', JSON.stringify({ input, config, replies, server, env: process.env }));
      await client.close();`,
  });
  const { run, output } = await pruefstand([
    ...['run', ...CANARY.args, '--agent-command', 'node agent.mjs'],
    ...['--mcp-tools', 'evaluate,snapshot'],
  ]);
  expect(outcomesOf(run), output).toEqual(['failed']);
  const seen = readJson(workFolder('seen.json'));
  expect(seen.config).toEqual({
    mcpServers: { browser: { type: 'http', url: seen.input.mcpUrl } },
  });
  expect(seen.env.PRUEFSTAND_MCP_URL).toBe(seen.input.mcpUrl);
  expect(seen.replies[0].content[0].text).toContain('Result\n42');
  expect(seen.server[1]).toContain('letter.txt');
  expect(JSON.stringify(seen)).not.toMatch(CANARY.names);

  const { events } = readJson(workFolder('out/trials', CANARY.trial, 'trajectory.json'));
  expect(stepsOf(events)).toEqual([
    expect.stringContaining('6 * 7'),
    expect.stringMatching(/^browser_click: failed: target: /),
    'browser_snapshot',
  ]);
  expect(run.provenance.agent.tools).toEqual(['snapshot', 'evaluate']);
  expect(readFileSync(workFolder('out/RESULTS.md'), 'utf8')).toContain(
    'tool sets snapshot, evaluate, so it could run scripts',
  );
});

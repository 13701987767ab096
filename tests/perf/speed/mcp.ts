import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { ground } from '../../../src/browser/page/ground.ts';
import { targetOf } from '../../../src/steps/step.ts';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import { treeOf } from '../../self/support/env-player.ts';
import type { Sides } from '../figures.ts';
import { newFolder, WORK } from '../programs.ts';
import type { Route, RouteStep } from './routes.ts';
import { whileServed } from './served.ts';

const EXAMPLE = path.join(PACKAGE_ROOT, 'examples/playwright-mcp');
const MOST_LOOKS = 20;

type Call = [name: string, input?: Record<string, unknown>];

function callFor(step: RouteStep, target: string): Call {
  if (step.action === 'fill') return ['browser_type', { target, text: step.value }];
  if (step.action === 'select')
    return ['browser_select_option', { target, values: [step.value].flat() }];
  return step.action === 'press'
    ? ['browser_press_key', { key: step.key }]
    : ['browser_click', { target }];
}

/** The seconds that each route's calls take. Reading the snapshot is the model's work, and does not count. */
async function play(
  args: string[],
  routes: readonly Route[],
  ends: (at: number) => [Call, Call],
): Promise<number[]> {
  const client = new Client({ name: 'bench', version: '1' });
  const env = process.env as Record<string, string>;
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args, cwd: WORK, env, stderr: 'ignore' }),
  );
  const seconds = routes.map(() => 0);
  for (const [at, { id, steps }] of routes.entries()) {
    async function call([name, input = {}]: Call): Promise<string> {
      const began = performance.now();
      const { content, isError } = await client.callTool({ name, arguments: input });
      seconds[at] += (performance.now() - began) / 1000;
      const text = content.map((part) => (part.type === 'text' ? part.text : '')).join('\n');
      if (isError || /^Outcome: (?!passed)/m.test(text)) throw new Error(`${id}, ${name}: ${text}`);
      return text;
    }
    async function observe(reply: string): Promise<string> {
      const snapshotIn = (text: string): string | undefined =>
        /```yaml\n(.*)\n```/s.exec(text)?.[1];
      const snapshot = snapshotIn(reply) ?? snapshotIn(await call(['browser_snapshot']));
      await call(['browser_take_screenshot', { type: 'jpeg', scale: 'css' }]);
      return snapshot;
    }
    const [begin, end] = ends(at);
    let snapshot = await observe(await call(begin));
    for (const step of steps) {
      const refOf = (): string | undefined => ground(targetOf(step), treeOf(snapshot))[0]?.ref;
      for (let looks = 0; !refOf() && looks < MOST_LOOKS; looks += 1) snapshot = await observe('');
      snapshot = await observe(await call(callFor(step, refOf())));
    }
    await call(end);
  }
  await client.close();
  return seconds;
}

/** From the call that opens the start page to the one that ends the task, on one seed. */
export async function* againstPlaywrightMcp(all: readonly Route[]): AsyncGenerator<Sides> {
  execFileSync('npm', ['ci', '--no-audit', '--no-fund'], { cwd: EXAMPLE, stdio: ['ignore', 2, 2] });
  const routes = all.filter(({ seed }) => seed === 1);
  const main = path.join(PACKAGE_ROOT, 'dist/src/cli/main.js');
  const flags = ['--task', routes.map(({ id }) => id).join(), '--seeds', '1', '--out', newFolder()];
  const ours = await play([main, 'mcp', ...flags], routes, () => [['next_task'], ['finish_task']]);
  const theirs = await whileServed(routes, ({ BENCH_ROUTES, BENCH_BROWSER }) => {
    const served = JSON.parse(readFileSync(BENCH_ROUTES, 'utf8'));
    const browser = BENCH_BROWSER
      ? ['--executable-path', BENCH_BROWSER]
      : ['--browser', 'chromium'];
    const server = [
      path.join(EXAMPLE, 'node_modules/@playwright/mcp/cli.js'),
      '--headless',
      '--isolated',
      '--no-sandbox',
      ...browser,
    ];
    return play(server, routes, (at) => [
      ['browser_navigate', { url: served[at].startUrl }],
      ['browser_close'],
    ]);
  });
  yield { title: '`@playwright/mcp`, a whole task', ours, theirs, target: { timesFaster: 3 } };
}

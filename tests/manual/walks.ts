// What a reader does with each fenced block of the manual. A new block needs a place here.
import type { BlockName } from './blocks.ts';

export interface Command {
  /** A block of the manual, or a line of ours for what the manual says in prose. */
  run: BlockName | string;
  /** It must also exit with 0. */
  prints?: (string | RegExp)[];
  /** It keeps running. Once it prints this, the named groups are variables of later commands. */
  serves?: RegExp;
}

/** One reader in one empty folder. */
export interface Walk {
  title: string;
  /** Each is saved under the name in its first line, or the one in `as`. */
  files?: (BlockName | { block: BlockName; as: string })[];
  /** Narrows commands that would run a whole suite. */
  env?: Record<string, string>;
  commands: Command[];
}

const README = 'README.md';
const ADAPTERS = 'docs/adapters.md';
const AGENTS = 'docs/agents.md';
const LOOP = 'docs/loop.md';
const RESULTS = 'docs/results.md';
const RUNNING = 'docs/running.md';
const VIEWER = 'docs/viewer.md';
const TASKS = 'docs/tasks.md';

const AGENT: BlockName = [AGENTS, '// agent.ts'];
const ONE_TASK = { PRUEFSTAND_TASK: 'ablation/forms/sign-in' };
const ONE_PROJECT = { PRUEFSTAND_PROJECT: 'recovery-on' };
const PASSES = 'The run passes: so did every trial.';

export const WALKS: Walk[] = [
  {
    title: 'a first agent',
    files: [[README, '// my-agent.ts']],
    commands: [
      { run: [README, 'pruefstand doctor'], prints: [/ok +Browser/, 'Agent: my-agent', PASSES] },
    ],
  },
  {
    title: 'a command',
    files: [[AGENTS, '// command.mjs']],
    commands: [{ run: [AGENTS, '--agent-command'], prints: ['Agent: my-command', PASSES] }],
  },
  {
    title: 'a server',
    files: [[AGENTS, '// server.mjs']],
    commands: [{ run: [AGENTS, '--agent-server'], prints: ['Agent: my-server', PASSES] }],
  },
  {
    title: 'the env',
    files: [['docs/env.md', '// episode.mjs']],
    commands: [{ run: 'node episode.mjs', prints: ['passed'] }],
  },
  {
    title: 'a planner',
    files: [[AGENTS, '// planner.ts']],
    env: ONE_PROJECT,
    commands: [{ run: [AGENTS, './planner.ts'], prints: ['Agent: my-planner', PASSES] }],
  },
  {
    title: 'the model agent',
    env: ONE_PROJECT,
    commands: [{ run: [AGENTS, '--agent model'], prints: ['500 input tokens', PASSES] }],
  },
  {
    title: 'the model agent as a module',
    files: [[AGENTS, '// vision-agent.ts']],
    env: { ...ONE_TASK, ...ONE_PROJECT },
    commands: [
      { run: 'pruefstand run --agent ./vision-agent.ts', prints: ['500 input tokens', PASSES] },
    ],
  },
  {
    title: 'by hand',
    commands: [
      { run: [AGENTS, 'pruefstand serve'], serves: /:(?<PORT>\d+)\/\?token=(?<TOKEN>\S+)\n/ },
      { run: [AGENTS, 'curl'], prints: ['"goal":"Sign in to', '"startUrl"'] },
    ],
  },
  {
    title: 'starting a project',
    commands: [{ run: [RUNNING, 'pruefstand init'], prints: ['forms/sign-guestbook', PASSES] }],
  },
  {
    title: 'a config, blobs, resuming and comparing',
    files: [AGENT, [RUNNING, '// playwright.config.ts']],
    env: { ...ONE_TASK, PRUEFSTAND_SEEDS: '0-1' },
    commands: [
      { run: [RESULTS, 'merge-reports'], prints: ['my-agent 1.2.0', '1,800 input tokens', PASSES] },
      // Under the blob reporter, a shard's own folder is a run whose other trials are `not-run`.
      { run: 'shards=(results/*-my-agent-*); mv "${shards[0]}" results/tuesday' },
      { run: [RESULTS, '--resume'], prints: ['results/tuesday/RESULTS.md', PASSES] },
      { run: 'mv results/from-blobs results/before; mv results/tuesday results/after' },
      { run: [RESULTS, 'pruefstand compare'], prints: ['Verdict: inconclusive.'] },
      { run: 'cat comment.md', prints: ['inconclusive'] },
      { run: [VIEWER, '--site'], prints: ['comparison/index.html'] },
      { run: [VIEWER, 'pruefstand view'], serves: /Viewer: (?<VIEWER>\S+)\n/ },
      { run: 'curl -sS "$VIEWER"', prints: ['results/before', '2 of 2 trials ended'] },
    ],
  },
  {
    title: 'faults',
    commands: [
      { run: ['docs/faults.md', '--fault'], prints: [/modal +1\/1/, /lost-reply +1\/1/, PASSES] },
    ],
  },
  {
    title: 'the ladder',
    env: { ...ONE_PROJECT, PRUEFSTAND_TASK: 'ladder/see/patch-panel' },
    commands: [{ run: ['docs/ladder.md', '--levels'], prints: ['above 2', PASSES] }],
  },
  {
    title: 'a task of your own, and its audit',
    files: [
      [TASKS, 'defineTask'],
      [TASKS, 'defineSite'],
    ],
    env: ONE_PROJECT,
    commands: [
      { run: [TASKS, 'pruefstand run'], prints: ['example/forms/sign-guestbook', PASSES] },
      { run: ['docs/audit.md', 'pruefstand audit'], prints: ['Weak tasks: 0 of 1.'] },
    ],
  },
  {
    title: 'your own app',
    files: [
      ['docs/apps.md', 'orders/order.ts'],
      ['docs/apps.md', 'open-tickets.ts'],
    ],
    env: ONE_PROJECT,
    commands: [
      {
        run: `echo "require('http').createServer((_, reply) => reply.end('{}')).listen(process.env.PORT)" > server.js`,
      },
      {
        run: `pruefstand run --suite shop --agent-command 'item=\${PRUEFSTAND_GOAL##* }; curl -d item=\${item%.} "$PRUEFSTAND_START_URL"orders'`,
        prints: ['nobody has shown it solvable', PASSES],
      },
      {
        run: `pruefstand run --suite desk --agent-command 'echo "{\\"status\\":\\"done\\",\\"answer\\":3}"'`,
        prints: [PASSES],
      },
      {
        run: 'pruefstand run --suite desk --agent-command true || true',
        prints: ['report has no `answer`'],
      },
    ],
  },
  {
    title: 'the loop',
    files: [[LOOP, '// loop.spec.ts']],
    commands: [
      // Playwright's own browser may not be installed.
      { run: 'echo "export default { use: { launchOptions: $LAUNCH } };" > playwright.config.ts' },
      { run: [LOOP, 'npx playwright test'], prints: ['1 passed'] },
    ],
  },
  {
    title: 'adapters',
    files: [
      AGENT,
      [ADAPTERS, '// dry-run.mjs'],
      { block: [ADAPTERS, '"ques"'], as: 'WebVoyager_data.jsonl' },
    ],
    commands: [
      { run: 'node dry-run.mjs', prints: ['1 of 1 tasks', 'scoreClaim: null'] },
      { run: [ADAPTERS, 'adapter capture'], prints: ['Example--0', 'captured'] },
      { run: 'cat for-the-evaluator/*/interact_messages.json', prints: ['I can only sign in.'] },
    ],
  },
];

const RECORDED = 'tests/self/proxy/commands.test.ts records a chore, and runs its task.';

export const NOT_RUN: { block: BlockName; because: string }[] = [
  {
    block: [README, 'npm start'],
    because: '.ci/run starts `npm test`, which includes the ablation that `npm start` runs.',
  },
  {
    block: [README, 'show-report'],
    because:
      "tests/self/runner/playwright.test.ts runs the checkout's config. The viewer never ends.",
  },
  {
    block: [README, 'npm install'],
    because: 'tests/self/slow/install.test.ts installs the package, from a file and from git.',
  },
  {
    block: [RESULTS, 'pruefstand merge'],
    because: 'tests/self/slow/shards.test.ts runs shards and merges their folders.',
  },
  {
    block: ['docs/mcp.md', 'mcpServers'],
    because: 'tests/self/mcp/stdio.test.ts runs its command as a client would.',
  },
  {
    block: ['docs/trainers.md', 'pruefstand env'],
    because: 'tests/self/env/open-env.test.ts starts the server.',
  },
  {
    block: ['docs/trainers.md', 'GenericEnvClient'],
    because: 'tests/clients/trainers.test.ts runs it.',
  },
  {
    block: ['docs/trainers.md', 'gymnasium.make'],
    because: 'tests/clients/trainers.test.ts runs it.',
  },
  {
    block: ['docs/computer-use.md', '--agent computer-use'],
    because: 'tests/clients/computer-use-runs.test.ts runs it against a stand-in.',
  },
  { block: [README, 'pruefstand record'], because: RECORDED },
  { block: ['docs/apps.md', 'pruefstand record'], because: RECORDED },
  { block: [README, 'proxySite'], because: 'It is a part of the task in docs/apps.md.' },
  { block: [AGENTS, '"protocol": 1'], because: 'It is the input that command.mjs reads.' },
  {
    block: [ADAPTERS, 'Signed-off-by'],
    because: 'It is a form to fill in. tests/self/adapters/bundles.test.ts checks reviews.',
  },
];

import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../../src/util/package.ts';
import { shellWord } from '../../src/util/plain-text.ts';

const KEY = 'not-a-real-key';

/** Dollars for a million tokens. */
export const PRICES = { input: 3, cache_read: 0.3, output: 15 };

/** What points each CLI at the stand-in. All else comes from its recipe. */
const POINTERS = {
  claude: (url) => ({
    env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: KEY, CLAUDE_CODE_MAX_RETRIES: '0' },
    args: ['--model', 'claude-sonnet-4-5'],
  }),
  // Its tools depend on the model's name, so this is a real one.
  codex: (url) => ({
    args: [
      ...['--model', 'gpt-6.3-astra', '-c', 'model_provider=local', '-c'],
      `model_providers.local={name='local',base_url='${url}/v1',wire_api='responses'}`,
    ],
  }),
  gemini: (url) => ({
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: KEY },
    args: ['--model', 'gemini-2.5-pro'],
  }),
  opencode(url, home) {
    const local = {
      npm: '@ai-sdk/openai-compatible',
      options: { baseURL: `${url}/v1` },
      models: { 'stand-in': { cost: PRICES } },
    };
    const file = path.join(home, '../provider.json');
    writeFileSync(file, JSON.stringify({ provider: { local } }));
    // Otherwise it fetches its list of models, and a package for plugins.
    const offline = { OPENCODE_DISABLE_MODELS_FETCH: '1', npm_config_offline: 'true' };
    return { env: { OPENCODE_CONFIG: file, ...offline }, args: ['--model', 'local/stand-in'] };
  },
};

const HANDED_ON = ['GOAL', 'MCP_URL', 'MCP_CONFIG', 'PROCESS_MARK'];

/** A CLI's recipe as a line for the shell, with an empty home folder and a clean environment. */
export function commandFor(cli, url, home) {
  mkdirSync(home, { recursive: true });
  const { env, args } = POINTERS[cli](url, home);
  const bin = path.join(PACKAGE_ROOT, 'tests/clis/node_modules/.bin');
  const variables = Object.entries({
    HOME: home,
    PATH: [bin, path.dirname(process.execPath), '/usr/bin', '/bin'].join(':'),
    HTTP_PROXY: url,
    HTTPS_PROXY: url,
    NO_PROXY: '127.0.0.1',
    ...env,
  });
  return [
    'env -i',
    ...variables.map(([name, value]) => `${name}=${shellWord(value)}`),
    ...HANDED_ON.map((name) => `PRUEFSTAND_${name}="$PRUEFSTAND_${name}"`),
    ...[path.join(PACKAGE_ROOT, `examples/mcp/${cli}.sh`), ...args].map(shellWord),
  ].join(' ');
}

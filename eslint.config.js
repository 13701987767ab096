import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const WORKAROUNDS = 'src/playwright/workarounds';

/** A folder may import only from those before it. */
const LAYERS = [
  'src/util',
  WORKAROUNDS,
  'src/processes',
  'src/steps',
  'src/oracle',
  'src/task',
  'fixtures-server',
  'tasks',
  'src/results',
  'src/trial',
  'src/browser',
  'src/actions',
  'src/agent',
  'src/mcp',
  'src/drivers',
  'src/run',
  'reporters',
  'src/playwright',
  'src/env',
  'src/audit',
  'src/eval-adapters',
  'src/capture',
  'src/serve',
  'src/view',
  'src/init',
  'src/record',
  'src/cli',
  'src/index.ts',
  'gates',
  'scripts',
  'tests',
];

/** These may import only the earlier layers that are named, or single files of them. */
const NARROWED = {
  'src/oracle': ['src/util'],
  'src/results': ['src/util', 'src/oracle'],
  'src/browser': ['src/util', WORKAROUNDS, 'src/steps', 'src/results/format.ts'],
  'src/actions': ['src/util', 'src/steps', 'src/browser', 'src/results/report.ts'],
  'src/agent': [
    'src/util',
    WORKAROUNDS,
    'src/steps',
    'src/browser',
    'src/actions',
    'src/results/report.ts',
  ],
  'src/mcp': ['src/util', 'src/steps', 'src/actions'],
  reporters: [
    'src/util',
    'src/oracle/record.ts',
    'src/oracle/describe-writes.ts',
    'src/results',
    'fixtures-server/kit',
  ],
  'src/eval-adapters': [
    'src/util',
    ...['format', 'report', 'folder', 'read-checked'].map((name) => `src/results/${name}.ts`),
  ],
};

/** These know neither the browser nor the test runner. */
const WITHOUT_PLAYWRIGHT = [
  ...LAYERS.slice(0, LAYERS.indexOf('src/browser')),
  'reporters',
  'src/eval-adapters',
];

const unplaced = readdirSync(new URL('src', import.meta.url)).filter(
  (name) => !name.startsWith('.') && !LAYERS.includes(`src/${name}`),
);
if (unplaced.length > 0) throw new Error(`Give these a place in LAYERS: ${unplaced.join(', ')}`);

const zones = LAYERS.flatMap((target, at) => {
  const allowed = [target, ...(NARROWED[target] ?? LAYERS.slice(0, at))];
  return LAYERS.filter((from) => !allowed.includes(from)).map((from) => ({
    target,
    from,
    except: allowed.flatMap((part) =>
      part.startsWith(`${from}/`) ? part.slice(from.length + 1) : [],
    ),
    message: `${target} may not import from ${from}: see LAYERS in eslint.config.js.`,
  }));
});

export default defineConfig(
  globalIgnores(['dist', 'results', 'test-results', 'playwright-report', 'blob-report']),
  globalIgnores(['**/.venv', '**/.prepared']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommended],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts', '.tsx'] },
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { zones }],
    },
  },
  {
    files: ['{src,fixtures-server,tasks,reporters,gates}/**/*.{ts,tsx}'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  {
    files: WITHOUT_PLAYWRIGHT.map((layer) => `${layer}/**`),
    ignores: [`${WORKAROUNDS}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex: '^@?playwright' }] }] },
  },
);

import js from '@eslint/js';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

const PLAYWRIGHT = '^(@playwright/|playwright)';

/** Forbids the files to import whatever matches one of the patterns. */
function fence(files, message, ...patterns) {
  const options = { patterns: patterns.map((regex) => ({ regex, message })) };
  return { files, rules: { 'no-restricted-imports': ['error', options] } };
}

export default defineConfig(
  globalIgnores(['dist', 'results', 'test-results', 'playwright-report', 'blob-report']),
  globalIgnores(['**/.venv']),
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['**/*.ts'],
    extends: [tseslint.configs.recommended],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts'],
      'import-x/parsers': { '@typescript-eslint/parser': ['.ts'] },
      'import-x/resolver-next': [createNodeResolver()],
    },
    rules: { 'import-x/no-cycle': ['error', { ignoreExternal: true }] },
  },
  {
    files: ['{src,fixtures-server,tasks,reporters,gates}/**/*.ts'],
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-non-null-assertion': 'error',
      '@typescript-eslint/switch-exhaustiveness-check': 'error',
    },
  },
  fence(
    ['src/oracle/**'],
    'The oracle is a pure function of the record.',
    PLAYWRIGHT,
    '^\\.\\./(?!util/)',
  ),
  fence(
    ['src/agent/**'],
    'An agent knows no task, site or check.',
    '(^|/)(tasks?|fixtures-server|oracle|runner)/',
    '^(\\.\\./)+index',
  ),
  fence(
    ['tasks/**', 'fixtures-server/**'],
    'Tasks and sites see neither the browser nor the loop.',
    PLAYWRIGHT,
    '/src/(agent|runner|results)/',
  ),
  fence(
    ['src/eval-adapters/**'],
    'Adapters describe tasks. They know no oracle and no statistics.',
    PLAYWRIGHT,
    '(^|/)(oracle|agent|runner|tasks?|fixtures-server|reporters)/',
    'results/(?!(format|folder|read-checked)\\.ts)',
  ),
  fence(
    ['src/results/**'],
    'Results know nothing of how trials are run.',
    PLAYWRIGHT,
    '(^|/)(agent|runner|tasks?|fixtures-server|reporters)/',
  ),
  {
    ...fence(
      ['reporters/**'],
      'Renderers read the run format and nothing else.',
      PLAYWRIGHT,
      '^\\.\\./(?!(\\.\\./)?(src/(results/(format|trials|comparison)|plain-text|group-by)|fixtures-server/kit/html)\\.ts|[a-z-]+\\.ts)',
    ),
    ignores: [
      'reporters/reporter.ts',
      'reporters/prune-steps.ts',
      'reporters/write-reports.ts',
      'reporters/merge-blobs.ts',
      'reporters/site/{write-site,evidence,downloads}.ts',
    ],
  },
);

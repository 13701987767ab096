import path from 'node:path';
import { expect, test } from '@playwright/test';
import { ESLint } from 'eslint';
import { Project } from 'ts-morph';
import { PACKAGE_ROOT } from '../../../src/util/package.ts';
import { readJson } from '../support/processes.ts';

const inRoot = (file) => path.join(PACKAGE_ROOT, file);
let shared;
const sources = () => (shared ??= new Project({ tsConfigFilePath: inRoot('tsconfig.json') }));

// On one worker, so that the sources are parsed once.
test.describe.configure({ mode: 'default' });

test('the linter refuses an import against the order of layers @slow', async () => {
  const eslint = new ESLint({
    cwd: PACKAGE_ROOT,
    overrideConfig: { languageOptions: { parserOptions: { projectService: false } } },
    ruleFilter: ({ ruleId }) => ruleId.includes('no-restricted'),
  });
  for (const [file, imported, problems] of [
    ['src/trial/session.ts', '../results/format.ts', 0],
    ['src/trial/session.ts', '../browser/launch.ts', 1],
    ['src/trial/session.ts', '@playwright/test', 1],
    ['src/agent/host.ts', '../oracle/judge.ts', 1],
    ['src/agent/host.ts', '../playwright/workarounds/package-files.ts', 0],
    ['src/agent/host.ts', '../playwright/config.ts', 1],
    ['src/playwright/workarounds/keep-worker.ts', '../config.ts', 1],
    ['src/util/errors.ts', '../index.ts', 1],
  ]) {
    const text = `import type { Any } from '${imported}';`;
    const [{ messages }] = await eslint.lintText(text, { filePath: inRoot(file) });
    expect(messages, `${file} imports ${imported}`).toHaveLength(problems);
  }
});

// The linter's rule for cycles is slow, and skips imports of types.
test('no files import each other in a circle @slow', () => {
  const left = new Set(sources().getSourceFiles());
  const imports = new Map([...left].map((file) => [file, file.getReferencedSourceFiles()]));
  for (let before = Infinity; left.size < before;) {
    before = left.size;
    for (const file of left) if (!imports.get(file).some((one) => left.has(one))) left.delete(file);
  }
  expect([...left].map((file) => file.getFilePath())).toEqual([]);
});

test('every released export is still there, and every export has a doc comment @slow', () => {
  const project = sources();
  const released = readJson(new URL('released-exports.json', import.meta.url));
  for (const [file, names] of Object.entries(released)) {
    const exported = project.getSourceFileOrThrow(inRoot(file)).getExportSymbols();
    expect(exported.map((symbol) => symbol.getName())).toEqual(expect.arrayContaining(names));
    const checker = project.getTypeChecker().compilerObject;
    const bare = exported.filter((symbol) =>
      [symbol, symbol.getAliasedSymbol()].every(
        (one) => !one?.compilerSymbol.getDocumentationComment(checker).length,
      ),
    );
    expect
      .soft(
        bare.map((symbol) => symbol.getName()),
        file,
      )
      .toEqual([]);
  }
});

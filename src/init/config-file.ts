import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PACKAGE_ROOT } from '../util/package.ts';
import { findConfig, SETS_UP_BENCHMARK } from '../playwright/find-config.ts';

const OPTIONS = `{
  agent: './pruefstand/agent.ts',
  // The example agent knows the example task only. Remove this line to run the built-in suites too.
  suite: 'example',
}`;

const IMPORT = "import { withBenchmark } from 'pruefstand';";

const NEW_CONFIG = `import { defineConfig } from '@playwright/test';
${IMPORT}

// Settings for your other Playwright tests go here.
const ownConfig = defineConfig({});

export default withBenchmark(ownConfig, ${OPTIONS});
`;

/** The config with its export wrapped, or undefined if it is not clear where that is. */
function wrapped(source: string): string | undefined {
  const exports = source.match(/^export default\s/gm) ?? [];
  if (exports.length === 1 && !/\bownConfig\b/.test(source)) {
    const renamed = source.replace(/^export default\s/m, 'const ownConfig = ');
    return `${IMPORT}\n${renamed.trimEnd()}\n\nexport default withBenchmark(ownConfig, ${OPTIONS});\n`;
  }
  if (!/^module\.exports\s*=/m.test(source)) return undefined;
  return `${source.trimEnd()}\n\nmodule.exports = require('pruefstand').withBenchmark(module.exports, ${OPTIONS});\n`;
}

/** Writes a Playwright config, or adds the benchmark to the one that is there. Says which. */
export function setUpConfig(root: string): string {
  const name = findConfig(root);
  if (name === undefined) {
    // From a CommonJS config, Playwright would compile a linked checkout as CommonJS too, and fail.
    const isLinked = !PACKAGE_ROOT.split(path.sep).includes('node_modules');
    const fresh = `playwright.config.${isLinked ? 'mts' : 'ts'}`;
    writeFileSync(path.join(root, fresh), NEW_CONFIG);
    return `wrote    ${fresh}`;
  }
  const file = path.join(root, name);
  const source = readFileSync(file, 'utf8').replace(/^\ufeff/, '');
  if (SETS_UP_BENCHMARK.test(source)) return `kept     ${name}`;

  // A file in another encoding would not survive being written back.
  const changed = source.includes('\ufffd') ? undefined : wrapped(source.replaceAll('\r\n', '\n'));
  if (changed === undefined) {
    return `kept     ${name}, whose export was not found. Wrap that yourself:\n\n${IMPORT}\nexport default withBenchmark(yourConfig, ${OPTIONS});\n`;
  }
  writeFileSync(file, source.includes('\r\n') ? changed.replaceAll('\n', '\r\n') : changed);
  return `extended ${name}: its export is now wrapped in withBenchmark`;
}

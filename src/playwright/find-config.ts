import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';

// In the order in which Playwright looks for them.
const CONFIG_FILES = ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs'].map(
  (ending) => `playwright.config.${ending}`,
);

export const SETS_UP_BENCHMARK = /\b(?:withBenchmark|benchmarkConfig)\(/;

const NAMES_AGENT = /^(?!\s*(?:\/\/|\*)).*\bagent(?:Command|Url|Server)?['"]?\s*[:,}]/m;

/** The name of the config that `playwright test` would read in this folder. */
export function findConfig(root: string): string | undefined {
  return CONFIG_FILES.find((name) => existsSync(path.join(root, name)));
}

/** That config, if it names an agent. It is judged by its text, since to load it would run its code. */
export function configWithAgent(root: string): string | undefined {
  const name = findConfig(root);
  const source = name ? readFileSync(path.join(root, name), 'utf8') : '';
  return SETS_UP_BENCHMARK.test(source) && NAMES_AGENT.test(source) ? name : undefined;
}

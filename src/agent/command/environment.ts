import type { CommandInput } from '../protocol.ts';

// Ours and Playwright's may name the task or the seed, and npm repeats the command line in its own.
const WITHHELD =
  /^(?:PRUEFSTAND_|PW_|PLAYWRIGHT_TEST|TEST_(?:WORKER|PARALLEL)_INDEX$|FORCE_COLOR$|DEBUG_COLORS$|npm_lifecycle_|npm_config_(?:argv|call)$)/i;

export function withoutOurVariables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !WITHHELD.test(name)));
}

export function environmentFor({ goal, startUrl, cdpUrl }: CommandInput): NodeJS.ProcessEnv {
  return {
    ...withoutOurVariables(process.env),
    // A variable cannot hold a NUL. Standard input has the goal whole.
    PRUEFSTAND_GOAL: goal.replaceAll('\0', ''),
    PRUEFSTAND_START_URL: startUrl,
    PRUEFSTAND_CDP_URL: cdpUrl,
  };
}

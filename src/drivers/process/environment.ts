import type { CommandInput } from '../../agent/protocol.ts';

// Ours and Playwright's may name the task or the seed, and npm repeats the command line in its own.
const WITHHELD =
  /^(?:PRUEFSTAND_|PW_|PLAYWRIGHT_TEST|TEST_(?:WORKER|PARALLEL)_INDEX$|FORCE_COLOR$|DEBUG_COLORS$|npm_lifecycle_|npm_config_(?:argv|call)$)/i;

/** What `TMPDIR` was before a worker set its own. Empty if it was unset. */
export const USERS_TMPDIR = 'PRUEFSTAND_INTERNAL_TMPDIR';

export function withoutOurVariables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const users = { ...env, TMPDIR: (env[USERS_TMPDIR] ?? env.TMPDIR) || undefined };
  return Object.fromEntries(
    Object.entries(users).filter(([name, value]) => value !== undefined && !WITHHELD.test(name)),
  );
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

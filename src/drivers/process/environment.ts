import type { CommandInput } from '../../agent/protocol.ts';
import {
  RUNNER_VARIABLES,
  usersEnvironment,
} from '../../playwright/workarounds/worker-environment.ts';

// Ours may name the task or the seed, and npm repeats the command line in its own.
const WITHHELD = [RUNNER_VARIABLES, /^(?:PRUEFSTAND_|npm_lifecycle_|npm_config_(?:argv|call)$)/i];

export function withoutOurVariables(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(usersEnvironment()).filter(
      ([name, value]) => value !== undefined && !WITHHELD.some((pattern) => pattern.test(name)),
    ),
  );
}

export function environmentFor({ goal, startUrl, cdpUrl }: CommandInput): NodeJS.ProcessEnv {
  return {
    ...withoutOurVariables(),
    // A variable cannot hold a NUL. Standard input has the goal whole.
    PRUEFSTAND_GOAL: goal.replaceAll('\0', ''),
    PRUEFSTAND_START_URL: startUrl,
    PRUEFSTAND_CDP_URL: cdpUrl,
  };
}

import type { CommandInput } from '../../agent/protocol.ts';
import { childEnvironment } from '../../processes/environment.ts';

export function environmentFor(input: CommandInput): NodeJS.ProcessEnv {
  const { goal, today, startUrl, cdpUrl, mcpUrl, mcpConfig } = input;
  return {
    ...childEnvironment(),
    // A variable cannot hold a NUL. Standard input has the goal whole.
    PRUEFSTAND_GOAL: goal.replaceAll('\0', ''),
    PRUEFSTAND_TODAY: today,
    PRUEFSTAND_START_URL: startUrl,
    PRUEFSTAND_CDP_URL: cdpUrl,
    PRUEFSTAND_MCP_URL: mcpUrl,
    PRUEFSTAND_MCP_CONFIG: mcpConfig,
  };
}

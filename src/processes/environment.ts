import {
  RUNNER_VARIABLES,
  usersEnvironment,
} from '../playwright/workarounds/worker-environment.ts';

// Ours may name the task or the seed, and npm repeats the command line in its own.
const WITHHELD = [RUNNER_VARIABLES, /^(?:PRUEFSTAND_|npm_lifecycle_|npm_config_(?:argv|call)$)/i];

export function withoutOurVariables(): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(usersEnvironment()).filter(
      ([name, value]) => value !== undefined && !WITHHELD.some((pattern) => pattern.test(name)),
    ),
  );
}

const LOOPBACK = ['127.0.0.1', 'localhost'];

/** The browser and the sites are on loopback, which no proxy can reach. Other addresses keep theirs. */
function withoutProxyForLoopback(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  if (!Object.keys(env).some((name) => /(?:https?|all|wss?)_proxy$/i.test(name))) return env;
  const listed = [env.no_proxy, env.NO_PROXY].flatMap((list) => list?.split(/[\s,]+/) ?? []);
  // Most clients take `*` only if it stands alone.
  const hosts = listed.includes('*')
    ? '*'
    : [...new Set([...listed, ...LOOPBACK])].filter(Boolean).join();
  return { ...env, no_proxy: hosts, NO_PROXY: hosts };
}

export function childEnvironment(): NodeJS.ProcessEnv {
  return withoutProxyForLoopback(withoutOurVariables());
}

/** What Playwright's runner sets for its workers. Some of these would give the task away, and others change a child's output. */
export const RUNNER_VARIABLES =
  /^(?:PW_|PLAYWRIGHT_TEST|TEST_(?:WORKER|PARALLEL)_INDEX$|FORCE_COLOR$|DEBUG_COLORS$)/i;

let replaced: { TMPDIR: string | undefined } | undefined;

/**
 * Playwright has no option for the place of its browser profiles, but reads `TMPDIR` at each launch.
 * Gives the function that undoes the change.
 */
export function keepProfilesIn(folder: string): () => void {
  const before = (replaced = { TMPDIR: process.env.TMPDIR });
  process.env.TMPDIR = folder;
  return () => {
    process.env.TMPDIR = before.TMPDIR ?? '';
    replaced = undefined;
  };
}

/** The environment with the user's own `TMPDIR`. */
export function usersEnvironment(): NodeJS.ProcessEnv {
  const env = { ...process.env, ...replaced };
  return { ...env, TMPDIR: env.TMPDIR || undefined };
}
